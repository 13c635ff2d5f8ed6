import { formatCount } from "./text.ts";

/** The largest amount accepted anywhere. In cents it is still far below 2^53. */
export const MAX_DOLLARS = 100_000_000_000;

/** The one way from dollars to the integer cents that all arithmetic uses. */
export function toCents(dollars: number): number {
  if (typeof dollars !== "number") {
    throw new TypeError(`An amount must be a number, not a value of type ${typeof dollars}.`);
  }
  const cents = Math.round(dollars * 100);
  if (!Number.isSafeInteger(cents) || cents / 100 !== dollars) {
    throw new RangeError(`An amount must be a whole number of cents, not ${dollars} dollars.`);
  }
  return cents;
}

export function toDollars(cents: number | bigint): number {
  return Number(cents) / 100;
}

/** `550225` as `"5502.25"`: always two places, no sign of currency, exact at any size. */
export function formatCents(cents: number | bigint): string {
  const digits = String(cents < 0 ? -cents : cents).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** `"$1,200,000"` or `"$5,502.25"`. Cents are shown when there are any, unless told always to. */
export function formatDollars(dollars: number, showCents: "if-any" | "always" = "if-any"): string {
  const [whole = "0", cents] = Math.abs(dollars).toFixed(2).split(".");
  const fraction = cents === "00" && showCents === "if-any" ? "" : `.${cents}`;
  const sign = dollars <= -0.005 ? "-" : "";
  return `${sign}$${formatCount(BigInt(whole))}${fraction}`;
}
