import { accept, type Problem, parseDate, parsePositiveMoney, type Result } from "@reckoner/values";
import { type NewClaim, parseText } from "./claim.ts";
import { parsePolicy } from "./policy.ts";

export type ClaimField = keyof NewClaim;

/** A claim as it was typed into flags or a form. */
export type TypedClaim = { readonly [Field in ClaimField]?: string };

/** The fields that were typed and can be used, and a problem for each that cannot. */
export function parseTypedClaim(typed: TypedClaim): {
  readonly fields: Partial<NewClaim>;
  readonly problems: readonly Problem[];
} {
  const fields: Partial<NewClaim> = {};
  const problems: Problem[] = [];

  function read<Field extends ClaimField>(
    field: Field,
    parse: (text: string) => Result<NewClaim[Field]>,
  ): void {
    const text = typed[field];
    if (text === undefined) return;
    const result = parse(text);
    if (result.ok) fields[field] = result.value;
    else problems.push({ ...result.problem, field });
  }

  read("policy", parsePolicy);
  read("amount", parsePositiveMoney);
  read("date", (text) => (text.trim() === "" ? accept("") : parseDate(text)));
  read("ref", (text) => parseText("ref", text));
  read("vehicle", (text) => parseText("vehicle", text));
  read("note", (text) => parseText("note", text));
  return { fields, problems };
}
