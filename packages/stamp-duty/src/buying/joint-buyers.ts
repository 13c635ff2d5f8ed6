import { accept, plainTyping, plural, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { type Buyer, parseBuyer, parseOwned } from "./buyer.ts";

/** Joint buyers are written together: `citizen:1 + pr:0`, `SC & PR`, `citizen:1 pr:0`. */
const BETWEEN_BUYERS = / ?(?:[+&;,/]|\band\b) ?|(?<=\d) /i;

export function parseBuyers(text: string): Checked<Buyer[]> {
  return parseEach(text, parseBuyer);
}

/** One count for each buyer, as in `1 + 0`, or one for them all. */
export function parseCounts(text: string): Checked<number[]> {
  return parseEach(text, parseOwned);
}

/** Gives buyers the counts from a column of their own, in place of any that they had. */
export function withCounts(buyers: readonly Buyer[], counts: readonly number[]): Checked<Buyer[]> {
  if (counts.length === 1 || counts.length === buyers.length) {
    return accept(buyers.map((buyer, index) => ({ ...buyer, owned: counts[index] ?? counts[0] })));
  }
  const message = `There are ${counts.length} counts of homes for ${plural(buyers.length, "buyer")}.`;
  return refuse("counts-and-buyers", message);
}

function parseEach<Value>(text: string, parse: (part: string) => Checked<Value>): Checked<Value[]> {
  const values: Value[] = [];
  for (const part of plainTyping(text).split(BETWEEN_BUYERS)) {
    const parsed = parse(part);
    if (!parsed.ok) return parsed;
    values.push(parsed.value);
  }
  return accept(values);
}
