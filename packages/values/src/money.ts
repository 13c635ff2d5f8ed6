/** The largest amount accepted anywhere. In cents it is still far below 2^53. */
export const MAX_DOLLARS = 100_000_000_000;

/** Written as Singapore writes its own, with a bare `$`. */
const DOLLARS = { style: "currency", currency: "USD", signDisplay: "negative" } as const;
/** Made when first needed: `Intl` takes 20 ms to start, which no first prompt should wait for. */
let dollarFormats: Record<"if-any" | "always", Intl.NumberFormat> | undefined;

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

/** The amount that was meant, where binary arithmetic has left it a hair off a cent: `2.01 * 1e6`. */
export function withoutNoise(dollars: number): number {
  const cents = Math.round(dollars * 100);
  const hair = Math.max(1e-6, Math.abs(cents) * 4 * Number.EPSILON);
  return typeof dollars === "number" && Math.abs(dollars * 100 - cents) <= hair
    ? cents / 100
    : dollars;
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
  if (typeof dollars !== "number")
    throw new TypeError(`An amount must be a number, not ${dollars}.`);
  dollarFormats ??= {
    "if-any": new Intl.NumberFormat("en-US", { ...DOLLARS, trailingZeroDisplay: "stripIfInteger" }),
    always: new Intl.NumberFormat("en-US", DOLLARS),
  };
  return dollarFormats[showCents === "always" ? showCents : "if-any"].format(dollars);
}
