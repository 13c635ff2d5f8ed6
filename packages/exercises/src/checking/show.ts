import { printable } from "@reckoner/values";
import type { Language } from "../languages/language.ts";
import { typescript } from "../languages/typescript.ts";
import type { Arguments } from "./exercise.ts";

const LONGEST_TEXT = 120;
const MOST_ITEMS = 12;
const DEEPEST = 3;
const WIDEST_LINE = 42;

/** A value from a runtime, with the `undefined` and `NaN` that JSON could not carry. */
export function revived(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(revived);
  if (!isPlainObject(value)) return value;
  if (value.$ === "undefined") return undefined;
  if (value.$ === "NaN") return Number.NaN;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revived(item)]));
}

/** A value as it would be written in code, cut short if it is large. */
export function show(value: unknown, language: Language = typescript, depth = 0): string {
  if (typeof value === "string") return printable(JSON.stringify(shortened(value)));
  if (typeof value === "boolean" || value === null) return language.literal(value);
  if (value === undefined && language !== typescript) return language.literal(null);
  if (typeof value !== "object") return String(value);
  if (depth > DEEPEST) return "…";

  const inner = (item: unknown): string => show(item, language, depth + 1);
  if (Array.isArray(value)) return bracketed("[", listed(value, inner), "]");
  if ("$" in value) return printable(String(value.$));
  const fields = listed(
    Object.entries(value),
    ([key, item]) => `${language.key(printable(shortened(key)))}: ${inner(item)}`,
  );
  return fields.length === 0 ? "{}" : bracketed("{ ", fields, " }");
}

export function showCall(name: string, args: Arguments, language: Language = typescript): string {
  return `${language.spell(name)}(${args.map((argument) => show(argument, language)).join(", ")})`;
}

/** Equality as a learner would judge it: the order of fields is free, 0 is -0, and nothing is `None`. */
export function isSame(expected: unknown, got: unknown, slack = 0): boolean {
  if (Array.isArray(expected)) {
    const isAsLong = Array.isArray(got) && got.length === expected.length;
    return isAsLong && expected.every((item, index) => isSame(item, got[index], slack));
  }
  if (typeof expected === "number" && typeof got === "number")
    return Math.abs(expected - got) <= slack;
  if (!isPlainObject(expected) || !isPlainObject(got)) return (expected ?? null) === (got ?? null);
  return Object.keys({ ...expected, ...got }).every((key) =>
    isSame(expected[key], got[key], slack),
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function listed<Item>(items: readonly Item[], showItem: (item: Item) => string): string[] {
  const shown = Array.from(items.slice(0, MOST_ITEMS), showItem);
  return items.length > MOST_ITEMS ? [...shown, "…"] : shown;
}

/** On one line if that is short or has no fields, and otherwise with a line for each item. */
function bracketed(opening: string, items: readonly string[], closing: string): string {
  const line = opening + items.join(", ") + closing;
  if (line.length <= WIDEST_LINE || !line.includes(":")) return line;
  return `${opening.trim()}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${closing.trim()}`;
}

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
