import type { Choices } from "@reckoner/arithmetic";
import {
  parseLevel,
  parseOperators,
  parseRegrouping,
  parseTables,
} from "@reckoner/arithmetic/internal";
import { parseSeed } from "@reckoner/randomness/internal";
import { accept, type Bounds, parseWholeNumber, type Result } from "@reckoner/values";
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
  readonly seeded?: boolean;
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
  const names = [
    ...(["level", "operators", "tables", "regrouping"] as const),
    ...(["count", "seconds", "versions"] as const).filter((name) => amounts[name]),
    ...(amounts.seeded ? (["seed"] as const) : []),
  ];
  return names.flatMap((name) => {
    const text = fields[name].trim();
    if (text === "") return [];
    return text.startsWith("-") ? [`--${name}=${text}`] : [`--${name}`, text];
  });
}
