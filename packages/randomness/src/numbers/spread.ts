import { kolmogorovTail } from "../statistics/kolmogorov.ts";
import { tooFew } from "../verdict.ts";
import type { Check } from "./check.ts";
import { FINE_STEPS } from "./expectation.ts";
import { groupOutcomes, type Outcomes } from "./outcomes.ts";

const NAME = "kolmogorov-smirnov";
const NEEDS = 5;
const MOST_STEPS = 65_536;

/**
 * Kolmogorov and Smirnov: the widest gap between the share of the fractions below a point and the
 * point itself. It is exact if the sample is all there is. Rounded fractions, and more than can be
 * kept, are measured at steps, which can only make the gap smaller.
 */
export function spreadCheck(outcomes: Outcomes, everyFraction?: readonly number[]): Check {
  const exact = outcomes.size === FINE_STEPS ? everyFraction : undefined;
  const steps = groupOutcomes(outcomes, 0, exact ? 1 : MOST_STEPS);
  const counts = new Float64Array(steps.chances.length);
  return {
    add(position) {
      const step = steps.groupOf(position);
      counts[step] = (counts[step] ?? 0) + 1;
    },
    finish(count) {
      if (count < NEEDS) return tooFew(NAME, NEEDS, count, "numbers");
      const statistic = exact ? widestGap(exact) : widestGapAtSteps(counts, steps.chances, count);
      const p = kolmogorovTail(statistic, count);
      const flaw = "The fractions are not spread evenly from 0 to 1";
      return { result: { name: NAME, statistic, p }, cautiousP: p, flaw };
    },
  };
}

function widestGap(fractions: readonly number[]): number {
  const { length } = fractions;
  return Float64Array.from(fractions)
    .sort()
    .reduce(
      (gap, value, rank) => Math.max(gap, (rank + 1) / length - value, value - rank / length),
      0,
    );
}

function widestGapAtSteps(counts: Float64Array, chances: readonly number[], total: number): number {
  let gap = 0;
  let widest = 0;
  for (const [step, chance] of chances.entries()) {
    gap += (counts[step] ?? 0) / total - chance;
    widest = Math.max(widest, Math.abs(gap));
  }
  return widest;
}
