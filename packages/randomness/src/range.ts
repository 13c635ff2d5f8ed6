import { accept, refuse } from "@reckoner/values";
import type { Checked } from "./problems.ts";

/** The whole numbers from `min` to `max`, both included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Checks that two whole numbers bound a range that the generator can draw from. */
export function checkRange(min: number, max: number): Checked<Range> {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
    return refuse("not-range", "The minimum and maximum must be whole numbers.");
  }
  if (min > max) {
    return refuse("backwards-range", `The minimum, ${min}, must not be above the maximum, ${max}.`);
  }
  if (max - min > Number.MAX_SAFE_INTEGER) {
    return refuse("wide-range", "A range may hold at most 2^53 numbers. Choose a narrower one.");
  }
  return accept({ min, max });
}
