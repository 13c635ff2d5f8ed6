import { accept, plainTyping, plural, quote, type Result, refuse } from "@reckoner/values";
import { type Buyer, parseBuyer, parseOwned } from "../buying/buyer.ts";

/** Joint buyers share a cell: `citizen:1 + pr:0`, `SC & PR`, `citizen:1 pr:0`. */
const BETWEEN_BUYERS = / ?(?:[+&;,/]|\band\b) ?|(?<=\d) /i;

export function parseBuyers(text: string): Result<Buyer[]> {
  return parseEach(text, parseBuyer);
}

/** One count for each buyer, as in `1 + 0`, or one for them all. */
export function parseCounts(text: string): Result<number[]> {
  return parseEach(text, parseOwned);
}

/** Gives buyers the counts from a column of their own, in place of any that they had. */
export function withCounts(buyers: readonly Buyer[], counts: readonly number[]): Result<Buyer[]> {
  if (counts.length === 1 || counts.length === buyers.length) {
    return accept(buyers.map((buyer, index) => ({ ...buyer, owned: counts[index] ?? counts[0] })));
  }
  const message = `There are ${counts.length} counts of homes for ${plural(buyers.length, "buyer")}.`;
  return refuse("counts-and-buyers", message);
}

export function parseTick(text: string): Result<boolean> {
  const answer = plainTyping(text).toLowerCase();
  if (/^(y|yes|true|1|x|✓)$/.test(answer)) return accept(true);
  if (/^(n|no|false|0)$/.test(answer)) return accept(false);
  return refuse("not-yes-or-no", `${quote(text)} is not yes or no.`);
}

function parseEach<Value>(text: string, parse: (part: string) => Result<Value>): Result<Value[]> {
  const values: Value[] = [];
  for (const part of plainTyping(text).split(BETWEEN_BUYERS)) {
    const parsed = parse(part);
    if (!parsed.ok) return parsed;
    values.push(parsed.value);
  }
  return accept(values);
}
