import type { DateCode, MoneyCode, Result } from "@reckoner/values";

/** Every `code` that a problem from this package can have. A later release may add to them. */
export type ProblemCode =
  | DateCode
  | MoneyCode
  | "ambiguous-date-order"
  | "error-cell"
  | "not-number"
  | "other-currency"
  | "stray-quote"
  | "too-many-cells"
  | "uncalculated-formula"
  | "already-imported"
  | "already-voided"
  | "bad-detail"
  | "bad-reversal"
  | "bad-rows"
  | "changed-rows"
  | "conflicts"
  | "line-too-long"
  | "mismatched-reversal"
  | "more-problems"
  | "no-change"
  | "no-such-claim"
  | "not-a-ledger"
  | "not-claim"
  | "not-policy"
  | "overlap"
  | "reference-in-use"
  | "repeated-reference"
  | "too-large"
  | "too-long"
  | "unknown-policy";

/** A checked value, or one of this package's problems. */
export type Checked<Value> = Result<Value, ProblemCode>;
