import { formatCount, formatDollars, toCents } from "@reckoner/values";

/** One line of working: a rate on a value. */
export interface Charge {
  readonly percent: number;
  /** In dollars. */
  readonly value: number;
  /** In dollars, before any rounding, so it may hold a fraction of a cent. */
  readonly amount: number;
  /** Why this rate or this value, where that needs saying: `"citizen, second property"`. */
  readonly reason?: string;
}

/** Cents times basis points gives millionths of a dollar, in which every charge is exact. */
const MILLIONTHS = 1_000_000n;

export function charge(percent: number, value: number, reason?: string): Charge {
  const amount = Number(decimalText(millionthsOf({ percent, value })));
  return reason === undefined ? { percent, value, amount } : { percent, value, amount, reason };
}

/** The duty that charges come to: their sum rounded down to the dollar, but $1 rather than less. */
export function dutyOn(charges: readonly Charge[]): number {
  const sum = sumOf(charges);
  return sum === 0n ? 0 : Math.max(1, Number(sum / MILLIONTHS));
}

/** Says how the charges became the duty, unless they add up to it as they are. */
export function describeRounding(name: string, charges: readonly Charge[]): string | undefined {
  const sum = sumOf(charges);
  if (sum % MILLIONTHS === 0n) return undefined;
  const change = sum < MILLIONTHS ? "raised to the minimum of $1" : "rounded down to the dollar";
  return `${name} of ${formatMillionths(sum)} is ${change}.`;
}

/** `"4% of $200,000"`. */
export function formatRateOn({ percent, value }: Charge): string {
  return `${percent}% of ${formatDollars(value)}`;
}

/** A charge's amount with as many places as it needs: `"$8,000"`, `"$8,000.022"`. */
export function formatAmount(line: Charge): string {
  return formatMillionths(millionthsOf(line));
}

function sumOf(charges: readonly Charge[]): bigint {
  return charges.reduce((sum, line) => sum + millionthsOf(line), 0n);
}

function millionthsOf({ percent, value }: Pick<Charge, "percent" | "value">): bigint {
  const basisPoints = Math.round(percent * 100);
  return BigInt(toCents(value)) * BigInt(basisPoints);
}

function decimalText(millionths: bigint): string {
  return `${millionths / MILLIONTHS}.${String(millionths % MILLIONTHS).padStart(6, "0")}`;
}

function formatMillionths(millionths: bigint): string {
  const places = decimalText(millionths).slice(-6).replace(/0+$/, "");
  const fraction = places === "" ? "" : `.${places.padEnd(2, "0")}`;
  return `$${formatCount(millionths / MILLIONTHS)}${fraction}`;
}
