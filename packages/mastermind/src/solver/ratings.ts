import type { Method } from "../adviser.ts";

/** The methods that judge a guess by the sizes of its parts alone. */
export type Heuristic = Exclude<Method, "simple" | "optimal">;

/** How a heuristic rates a guess, the lower the better. Every rating is a whole number. */
export interface Rating {
  /** What a part of each size counts for. */
  readonly weights: Float64Array;
  /** Whether the heaviest part is the rating. Otherwise the weights are added. */
  readonly byHeaviest: boolean;
}

/**
 * The sizes always add up to the same, so n² - n ranks guesses as n² does, and n - 1 as the number
 * of parts does. In this form a lone candidate weighs nothing, so a poor guess shows itself sooner.
 */
export function ratingFor(heuristic: Heuristic, mostCandidates: number): Rating {
  const sizes = new Float64Array(mostCandidates + 2).map((_, size) => size);
  switch (heuristic) {
    case "knuth":
      return { weights: sizes, byHeaviest: true };
    case "expected-size":
      return { weights: sizes.map((size) => size * size - size), byHeaviest: false };
    case "most-parts":
      return { weights: sizes.map((size) => Math.max(0, size - 1)), byHeaviest: false };
    case "entropy": {
      const weights = wholeLogarithms(sizes.length).map((logarithm, size) => size * logarithm);
      return { weights, byHeaviest: false };
    }
  }
}

export function withPart({ weights, byHeaviest }: Rating, rated: number, size: number): number {
  const weight = weights[size] ?? 0;
  return byHeaviest ? Math.max(rated, weight) : rated + weight;
}

/** As `withPart`, for candidates shared as evenly as can be, which no real sharing can beat. */
export function withEvenParts(rating: Rating, rated: number, size: number, parts: number): number {
  const { weights, byHeaviest } = rating;
  const share = (size / parts) | 0;
  const larger = size - share * parts;
  if (byHeaviest) return withPart(rating, rated, larger > 0 ? share + 1 : share);
  return rated + larger * (weights[share + 1] ?? 0) + (parts - larger) * (weights[share] ?? 0);
}

/**
 * Logarithms scaled up to whole numbers. Only those of primes are rounded, and the rest are sums
 * of them, so guesses of equal entropy tie exactly: one part of 4 weighs the same as four of 2.
 */
function wholeLogarithms(count: number): Float64Array {
  const scale = 2 ** Math.floor(52 - Math.log2(count * Math.log(count)));
  const logarithms = new Float64Array(count);
  for (let prime = 2; prime < count; prime++) {
    if (logarithms[prime] !== 0) continue;
    const logarithm = Math.round(Math.log(prime) * scale);
    for (let power = prime; power < count; power *= prime) {
      for (let multiple = power; multiple < count; multiple += power) {
        logarithms[multiple] = (logarithms[multiple] ?? 0) + logarithm;
      }
    }
  }
  return logarithms;
}
