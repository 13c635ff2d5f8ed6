import type { Operator, Sum } from "./question.ts";

/** How many columns carry or borrow. `across-zero` is a subtraction that borrows from a 0. */
export type RegroupingKind = "none" | "once" | "several" | "across-zero";

export const REGROUPING_KINDS: readonly RegroupingKind[] = [
  "none",
  "once",
  "several",
  "across-zero",
];

/** What one column passes to the next: the tens that it carries, or the 1 that it borrows. */
export function carryOut(operator: Operator, top: number, bottom: number, carry: number): number {
  if (operator === "-") return top - carry < bottom ? 1 : 0;
  return Math.floor(((operator === "+" ? top + bottom : top * bottom) + carry) / 10);
}

/** The kind of a sum so far, after one more column. */
export function kindAfter(
  kind: RegroupingKind,
  regroups: boolean,
  lendsFromZero: boolean,
): RegroupingKind {
  if (lendsFromZero || kind === "across-zero") return "across-zero";
  if (!regroups) return kind;
  return kind === "none" ? "once" : "several";
}

/** For a sum whose left operand is the longer. Ten or more in the last column is a carry. */
export function regroupingOf({ left, operator, right }: Sum): RegroupingKind {
  let kind: RegroupingKind = "none";
  let carry = 0;
  for (let unit = 1; unit <= left; unit *= 10) {
    const top = Math.floor(left / unit) % 10;
    const bottom = operator === "*" ? right : Math.floor(right / unit) % 10;
    const lendsFromZero = operator === "-" && carry > 0 && top === 0;
    carry = carryOut(operator, top, bottom, carry);
    kind = kindAfter(kind, carry > 0, lendsFromZero);
  }
  return kind;
}
