import {
  accept,
  type DateOrder,
  type Problem,
  parseDate,
  parsePositiveMoney,
} from "@reckoner/values";
import type { Checked, ProblemCode } from "../problems.ts";
import { type NewClaim, parseText } from "./claim.ts";
import { parsePolicy } from "./policy.ts";

/** One of the things that a claim says. */
export type ClaimField = keyof NewClaim;

/** A claim as a person typed it. */
export type TypedClaim = { readonly [Field in ClaimField]?: string };

/** A claim that `recordClaim` will not throw for, or the first problem with what was typed. */
export function parseClaim(typed: TypedClaim): Checked<NewClaim> {
  const { policy = "", amount = "" } = typed;
  const { fields, problems } = parseClaimFields({ ...typed, policy, amount });
  if (problems[0]) return { ok: false, problem: problems[0] };
  return accept({ policy, amount: 0, ...withoutBlanks(fields) });
}

/**
 * For a form or an amendment: the fields that were typed and can be used, and a problem for each
 * that cannot. A detail that was left empty is `""`, which tells `amendClaim` to remove it.
 */
export function parseClaimFields(
  typed: TypedClaim,
  dateOrder?: DateOrder,
): {
  readonly fields: Partial<NewClaim>;
  readonly problems: readonly Problem<ProblemCode>[];
} {
  const fields: Partial<NewClaim> = {};
  const problems: Problem<ProblemCode>[] = [];

  function read<Field extends ClaimField>(
    field: Field,
    parse: (text: string) => Checked<NewClaim[Field]>,
  ): void {
    const text = typed[field];
    if (text === undefined || text === null) return;
    const result = parse(text);
    if (result.ok) fields[field] = result.value;
    else problems.push({ ...result.problem, field });
  }

  read("policy", parsePolicy);
  read("amount", parsePositiveMoney);
  read("date", (text) => (text.trim() === "" ? accept("") : parseDate(text, dateOrder)));
  read("ref", (text) => parseText("ref", text));
  read("vehicle", (text) => parseText("vehicle", text));
  read("note", (text) => parseText("note", text));
  return { fields, problems };
}

/** A reason that `voidClaim` and `amendClaim` will not throw for. */
export function parseReason(text: string): Checked<string> {
  return parseText("reason", text);
}

export function withoutBlanks(fields: Partial<NewClaim>): Partial<NewClaim> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
}
