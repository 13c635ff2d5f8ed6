import { logChoose, normalTails } from "../statistics/tails.ts";
import { tooFew } from "../verdict.ts";
import type { Check } from "./check.ts";
import type { Outcomes } from "./outcomes.ts";

const NEEDS = 10;

/**
 * Wald and Wolfowitz: do the numbers cross the middle of the range as often as they should? Those
 * on the middle are passed over. The statistic is in standard errors, and negative for too few runs.
 */
export function runsCheck(outcomes: Outcomes): Check {
  const middle = (outcomes.size - 1) / 2;
  let [above, below, runs, lastSide] = [0, 0, 0, 0];
  return {
    add(position) {
      const side = Math.sign(position - middle);
      if (side === 0) return;
      if (side > 0) above++;
      else below++;
      if (side !== lastSide) runs++;
      lastSide = side;
    },
    finish(count) {
      if (count < NEEDS) return tooFew("runs", NEEDS, count, "numbers");
      if (Math.min(above, below) < 2) {
        return { name: "runs", reason: "needs at least two numbers on each side of the middle" };
      }
      const expected = 1 + (2 * above * below) / (above + below);
      const variance = ((expected - 1) * (expected - 2)) / (above + below - 1);
      const statistic = (runs - expected) / Math.sqrt(variance);
      return {
        result: { name: "runs", statistic, p: normalTails(statistic) },
        cautiousP: Math.min(1, 2 * exactTail(runs, above, below, runs > expected ? 1 : -1)),
        flaw:
          runs > expected
            ? "The numbers swing between high and low too regularly"
            : "High and low numbers come in streaks that are too long",
      };
    },
  };
}

/** The chance of this many runs, or of any number beyond it in the given direction. */
function exactTail(runs: number, above: number, below: number, direction: 1 | -1): number {
  const logOrders = logChoose(above + below, above);
  const chanceOfSplit = (runsAbove: number, runsBelow: number): number =>
    Math.exp(logChoose(above - 1, runsAbove - 1) + logChoose(below - 1, runsBelow - 1) - logOrders);

  let tail = 0;
  for (let total = runs; ; total += direction) {
    const [fewer, more] = [Math.floor(total / 2), Math.ceil(total / 2)];
    const chance = chanceOfSplit(fewer, more) + chanceOfSplit(more, fewer);
    tail += chance;
    if (chance <= tail * 1e-15) return tail;
  }
}
