import { formatCount } from "@reckoner/values";
import type { HistogramBar } from "../numbers/histogram.ts";
import type { Verdict } from "../verdict.ts";

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  consistent: "Consistent with chance",
  biased: "Biased",
  "not-enough-data": "Not enough data",
};

/** Four places, or two figures and an exponent for a value that they would hide. */
export function formatP(p: number): string {
  if (p >= 0.0001) return p.toFixed(4);
  return p < 1e-300 ? "< 1e-300" : p.toExponential(1);
}

/** With commas between thousands, and never as `-0.0`. */
export function formatDecimal(value: number, places: number): string {
  const digits = Math.abs(value).toFixed(places);
  const sign = value < 0 && Number(digits) > 0 ? "-" : "";
  return sign + digits.replace(/^\d+/, (whole) => formatCount(BigInt(whole)));
}

export function formatPercent(share: number, places = 1): string {
  return `${(100 * share).toFixed(places)}%`;
}

/** A chance as a percentage that is never rounded to 0% or 100% unless it is exactly that. */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return formatPercent(chance, 0);
  if (chance > 0.9995) return "over 99.9%";
  if (chance < 1e-8) return "under 0.000001%";
  return chance < 0.01 ? `${Number((100 * chance).toPrecision(2))}%` : formatPercent(chance);
}

export function formatInterval(interval: HistogramBar["interval"], places: number): string {
  return interval.map((share) => formatPercent(share, places)).join(" to ");
}

/** Decimal places enough to show the width of every bar's interval. */
export function placesForIntervals(histogram: readonly HistogramBar[]): number {
  const narrowest = Math.min(...histogram.map(({ interval: [low, high] }) => high - low));
  return narrowest < 0.001 ? 3 : narrowest < 0.01 ? 2 : 1;
}
