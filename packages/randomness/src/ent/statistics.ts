import { sum } from "../statistics/goodness-of-fit.ts";
import type { ByteCounts } from "./byte-counter.ts";

/** The figures of John Walker's `ent`. One that the data is too short or too plain for is `null`. */
export interface EntStatistics {
  readonly unit: "byte" | "bit";
  /** How many bytes, or bits. */
  readonly count: number;
  /** Bits of information in each, going by their frequencies alone. */
  readonly entropy: number;
  readonly chiSquare: number | null;
  readonly mean: number | null;
  /** Pi, as estimated from points of six bytes each. */
  readonly monteCarloPi: number | null;
  /** From -1 to 1: how much each depends on the one before. */
  readonly serialCorrelation: number | null;
  /** How often each value came up. */
  readonly occurrences: readonly number[];
}

/** Written as `ent` has it, so that a figure on a rounding boundary falls the same way. */
const BITS_IN_A_DIGIT = Math.log2(10);

export function entStatistics(counts: ByteCounts, unit: EntStatistics["unit"]): EntStatistics {
  const { occurrences, products } =
    unit === "byte" ? byteSums(counts.pairs) : bitSums(counts.pairs);
  const count = sum(occurrences);
  const expected = count / occurrences.length;
  const total = sum(occurrences.map((times, value) => times * value));
  const squares = sum(occurrences.map((times, value) => times * value * value));
  const shares = occurrences.filter((times) => times > 0).map((times) => times / count);
  const spread = count * squares - total * total;

  return {
    unit,
    count,
    entropy: sum(shares.map((share) => share * (BITS_IN_A_DIGIT * Math.log10(1 / share)))),
    chiSquare:
      count === 0 ? null : sum(occurrences.map((times) => (times - expected) ** 2 / expected)),
    mean: count === 0 ? null : total / count,
    monteCarloPi: counts.points === 0 ? null : 4 * (counts.pointsInCircle / counts.points),
    serialCorrelation: spread === 0 ? null : (count * products - total * total) / spread,
    occurrences,
  };
}

interface Sums {
  readonly occurrences: number[];
  /** Of each value times the one before it. */
  readonly products: number;
}

function byteSums(pairs: Float64Array): Sums {
  const occurrences = new Array<number>(256).fill(0);
  let products = 0;
  for (let pair = 0; pair < pairs.length; pair++) {
    const times = pairs[pair] ?? 0;
    const later = pair & 0xff;
    occurrences[later] = (occurrences[later] ?? 0) + times;
    products += times * (pair >> 8) * later;
  }
  return { occurrences, products };
}

function bitSums(pairs: Float64Array): Sums {
  let ones = 0;
  let products = 0;
  for (let pair = 0; pair < pairs.length; pair++) {
    const times = pairs[pair] ?? 0;
    ones += times * onesIn(pair & 0xff);
    products += times * onesIn(pair & (pair >> 1) & 0xff);
  }
  return { occurrences: [8 * sum(pairs) - ones, ones], products };
}

function onesIn(byte: number): number {
  let ones = 0;
  for (let rest = byte; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}
