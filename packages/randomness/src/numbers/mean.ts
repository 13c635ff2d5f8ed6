import { normalTails, steppedNormalTails } from "../statistics/tails.ts";
import { tooFew } from "../verdict.ts";
import type { Check } from "./check.ts";
import { momentsOf, type Outcomes } from "./outcomes.ts";

const NEEDS = 10;

/** Is the average where it should be? The statistic is its distance in standard errors. */
export function meanCheck(outcomes: Outcomes): Check {
  const { mean, variance } = momentsOf(outcomes);
  let excess = 0;
  return {
    add(position) {
      excess += position - mean;
    },
    finish(count) {
      if (count < NEEDS) return tooFew("mean", NEEDS, count, "numbers");
      const deviation = Math.sqrt(count * variance);
      const statistic = excess / deviation;
      return {
        result: { name: "mean", statistic, p: normalTails(statistic) },
        cautiousP: steppedNormalTails(excess, 1, deviation),
        flaw: `The average is too ${excess > 0 ? "high" : "low"}`,
      };
    },
  };
}
