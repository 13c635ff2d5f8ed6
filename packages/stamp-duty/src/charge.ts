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
  const amount = (Math.round(value * 100) * basisPoints(percent)) / 1_000_000;
  return reason === undefined ? { percent, value, amount } : { percent, value, amount, reason };
}

/** The duty that charges come to: their sum rounded down to the dollar, but $1 rather than less. */
export function dutyOn(charges: readonly Charge[]): number {
  // Apart, the dollars and the odd cents each stay below 2^53, so a long table needs no `bigint`.
  let onDollars = 0;
  let onCents = 0;
  for (const { percent, value } of charges) {
    const dollars = Math.floor(value);
    onDollars += dollars * basisPoints(percent);
    onCents += Math.round((value - dollars) * 100) * basisPoints(percent);
  }
  if (onDollars + onCents === 0) return 0;
  return Math.max(1, Math.floor((onDollars + Math.floor(onCents / 100)) / 10_000));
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
  return BigInt(toCents(value)) * BigInt(basisPoints(percent));
}

function basisPoints(percent: number): number {
  return Math.round(percent * 100);
}

function formatMillionths(millionths: bigint): string {
  const places = String(millionths % MILLIONTHS)
    .padStart(6, "0")
    .replace(/0+$/, "");
  const fraction = places === "" ? "" : `.${places.padEnd(2, "0")}`;
  return `$${formatCount(millionths / MILLIONTHS)}${fraction}`;
}
