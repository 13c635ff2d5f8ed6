import {
  type Choices,
  parseLevel,
  parseOperators,
  parseRegrouping,
  parseTables,
} from "@reckoner/arithmetic";
import { parseSeed } from "@reckoner/randomness";
import { accept, type Bounds, parseWholeNumber, type Result } from "@reckoner/values";
import { flagWords } from "../kit/command-line.ts";
import type { UrlState } from "../kit/url-state.ts";

/** What a link to this page holds. These names are kept for ever. A blank means the usual. */
export const DEFAULTS = {
  tab: "practice",
  level: "",
  operators: "",
  tables: "",
  regrouping: "",
  count: "",
  seconds: "",
  versions: "",
  /** For worksheets and class exercises. Games are never the same twice. */
  seed: "42",
  highest: "3",
  sum: "305 - 117",
  answer: "198",
};

export type FieldName = keyof typeof DEFAULTS;
export type PageState = UrlState<FieldName>;
type Fields = PageState["fields"];

/** Choices, with the amounts that were typed. */
export interface Request extends Choices {
  readonly count?: number;
  readonly seconds?: number;
  readonly versions?: number;
  readonly seed?: bigint;
}

/** The amounts that a part of the page asks for, each with its limits. */
export type Amounts = Partial<Record<"count" | "seconds" | "versions", Bounds>> & {
  readonly seeded?: true;
};

/** A problem names its field. */
export function readRequest(fields: Fields, amounts: Amounts): Result<Request> {
  let problem: Result<never> | undefined;
  function read<Value>(
    field: FieldName,
    parse: (text: string) => Result<Value>,
  ): Value | undefined {
    if (fields[field].trim() === "" && field !== "seed") return undefined;
    const parsed = parse(fields[field]);
    if (parsed.ok) return parsed.value;
    problem ??= { ok: false, problem: { ...parsed.problem, field } };
    return undefined;
  }
  const amount = (field: "count" | "seconds" | "versions"): number | undefined =>
    amounts[field] && read(field, (text) => parseWholeNumber(text, amounts[field]));

  const request = {
    level: read("level", parseLevel),
    operators: read("operators", parseOperators),
    tables: read("tables", parseTables),
    regrouping: read("regrouping", parseRegrouping),
    count: amount("count"),
    seconds: amount("seconds"),
    versions: amount("versions"),
    seed: amounts.seeded ? read("seed", parseSeed) : undefined,
  };
  return problem ?? accept(request);
}

/** The same request as flags of the command. */
export function flagsOf(fields: Fields, amounts: Amounts): string[] {
  const { level, operators, tables, regrouping } = fields;
  return flagWords({
    level,
    operators,
    tables,
    regrouping,
    count: amounts.count && fields.count,
    seconds: amounts.seconds && fields.seconds,
    versions: amounts.versions && fields.versions,
    seed: amounts.seeded && fields.seed,
  });
}
