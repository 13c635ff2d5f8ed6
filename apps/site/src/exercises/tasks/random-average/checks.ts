import { getRandomAverage } from "@reckoner/randomness";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { wholeNumber } from "../../checking/parameters.ts";

type Args = [min: number, max: number, count: number];

const BOUNDS = { min: -1_000_000, max: 1_000_000 };
/** Right solutions differ in their last digits, by the order in which they add and divide. */
const SLACK = 1e-6;

const ours = (...[min, max, count]: Args): number => getRandomAverage(min, max, count);
const { keeps, asOften } = comparedWith(ours);

function isPossible(got: unknown, ...[min, max, count]: Args): string | undefined {
  if (typeof got !== "number" || !(got > min - SLACK && got < max + SLACK)) {
    return min === max ? String(min) : `a number from ${min} to ${max}`;
  }
  const isWholeTotal = Math.abs(got * count - Math.round(got * count)) < SLACK;
  return isWholeTotal ? undefined : `a whole total divided by ${count}, not rounded`;
}

const outcome = (got: unknown): string => String(Number(Number(got).toFixed(6)));

const cases = generated(20, (random): Args => {
  const min = random.integer(-20, 20);
  return [min, min + random.integer(0, 20), random.integer(1, 60)];
});

export const exercise: Exercise<Args> = {
  name: "getRandomAverage",
  parameters: [
    wholeNumber("min", "1", BOUNDS),
    wholeNumber("max", "6", BOUNDS),
    wholeNumber("count", "4", { min: 1, max: 100_000 }),
  ],
  ours,
  isRandom: true,
  checks: [
    keeps(
      "The average of fives is 5",
      [
        [5, 5, 1],
        [5, 5, 4],
      ],
      isPossible,
    ),
    asOften("Two draws can differ", [
      { args: [1, 2, 2], calls: 4000, outcome, advice: "Draw a new number each time round." },
    ]),
    keeps("Every average is one that could happen", [[1, 6, 3], ...cases], isPossible),
    asOften("More draws crowd towards the middle", [
      { args: [1, 6, 1], calls: 4000, outcome },
      { args: [-1, 1, 5], calls: 6000, outcome },
      { args: [0, 1, 20], calls: 4000, outcome },
    ]),
  ],
};
