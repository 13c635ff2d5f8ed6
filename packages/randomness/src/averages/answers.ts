import {
  accept,
  formatCount,
  parseBigWholeNumber,
  parseWholeNumber,
  plainTyping,
  refuse,
} from "@reckoner/values";
import { MOST_NUMBERS, MOST_PLACES } from "../limits.ts";
import type { Checked } from "../problems.ts";
import { checkRange, type Range } from "../range.ts";

/** Reads `1 20`, and also `1, 20` and `1 to 20`. */
export function parseRange(text: string): Checked<Range> {
  const [first = "", second, extra] = plainTyping(text).split(/ to | ?, | /i);
  if (second === undefined || extra !== undefined) {
    return refuse("not-range", "Please enter two whole numbers, such as 1 20.");
  }
  const min = parseWholeNumber(first);
  if (!min.ok) return min;
  const max = parseWholeNumber(second);
  if (!max.ok) return max;
  return checkRange(min.value, max.value);
}

export function parsePrecision(text: string): Checked<number> {
  return parseWholeNumber(text, { min: 0, max: MOST_PLACES });
}

/** Any count of 0 or less is read as 0, which means stop. */
export function parseCount(text: string): Checked<number> {
  const count = parseBigWholeNumber(text);
  if (!count.ok) return count;
  if (count.value > MOST_NUMBERS) {
    return refuse("out-of-range", `Please enter at most ${formatCount(MOST_NUMBERS)}.`);
  }
  return accept(Math.max(0, Number(count.value)));
}
