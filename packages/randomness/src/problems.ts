import type { Result, WholeNumberCode } from "@reckoner/values";

/** Every `code` that a problem from this package can have. A later release may add to them. */
export type ProblemCode =
  | WholeNumberCode
  | "backwards-range"
  | "dice-and-range"
  | "mixed-numbers"
  | "no-data"
  | "no-such-dice"
  | "not-alpha"
  | "not-bit"
  | "not-counts"
  | "not-dice"
  | "not-number"
  | "not-range"
  | "not-seed"
  | "not-weights"
  | "one-value"
  | "too-few-bits"
  | "too-large"
  | "too-long"
  | "wide-range";

/** A checked value, or one of this package's problems. */
export type Checked<Value> = Result<Value, ProblemCode>;
