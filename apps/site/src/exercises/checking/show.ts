import { printable } from "@reckoner/values";
import type { Arguments } from "./exercise.ts";

const LONGEST_TEXT = 120;
const MOST_ITEMS = 12;
const DEEPEST = 3;
const WIDEST_LINE = 42;

/** A value as it would be written in code, cut short if it is large or holds itself. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return printable(JSON.stringify(shortened(value)));
  if (typeof value === "bigint") return `${shortened(String(value))}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > DEEPEST) return "…";

  const inner = (item: unknown): string => show(item, depth + 1);
  if (Array.isArray(value)) return bracketed("[", listed(value, inner), "]");
  if (!isPlainObject(value)) return `a ${kindOf(value)}`;
  const fields = listed(Object.keys(value), (key) => `${shortened(key)}: ${inner(value[key])}`);
  return fields.length === 0 ? "{}" : bracketed("{ ", fields, " }");
}

export function showCall(name: string, args: Arguments): string {
  return `${name}(${args.map((argument) => show(argument)).join(", ")})`;
}

/** Equality as a learner would judge it: the order of fields is free, and 0 is -0. */
export function isSame(expected: unknown, got: unknown): boolean {
  if (Array.isArray(expected)) {
    const isAsLong = Array.isArray(got) && got.length === expected.length;
    return isAsLong && expected.every((item, index) => isSame(item, got[index]));
  }
  if (!isPlainObject(expected) || !isPlainObject(got)) return expected === got;
  return Object.keys({ ...expected, ...got }).every((key) => isSame(expected[key], got[key]));
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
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
