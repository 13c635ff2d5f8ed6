import { getRandomAverage } from "@reckoner/randomness";
import { comparedWith, generated, type Mismatch } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { wholeNumber } from "../../checking/parameters.ts";

export const name = "getRandomAverage";

export type Args = [min: number, max: number, count: number];

const BOUNDS = { min: -1_000_000, max: 1_000_000 };
/** Right solutions differ in their last digits, by the order in which they add and divide. */
const SLACK = 1e-6;

const ours = (...[min, max, count]: Args): number => getRandomAverage(min, max, count);
const { keeps, asOften, over } = comparedWith(name, ours);

function isPossible(got: unknown, [min, max, count]: Args): string | undefined {
  if (typeof got !== "number" || !(got > min - SLACK && got < max + SLACK)) {
    return min === max ? String(min) : `a number from ${min} to ${max}`;
  }
  const isWholeTotal = Math.abs(got * count - Math.round(got * count)) < SLACK;
  return isWholeTotal ? undefined : `a whole total divided by ${count}, not rounded`;
}

const outcome = (got: unknown): string => `an average of ${Number(Number(got).toFixed(6))}`;

/** Whole numbers all over the range are one draw. Whole numbers near its middle were rounded. */
function hasFractions(results: readonly unknown[]): Mismatch | undefined {
  if (!results.every(Number.isInteger)) return undefined;
  const isOneDraw = new Set(results).size > 4;
  return {
    expected: "averages with fractions, such as 3.46",
    got: `Only whole numbers, such as ${results[0]}.`,
    advice: isOneDraw
      ? "Draw a new number each time round."
      : "Do not round the average, or cut off its fraction.",
  };
}

const cases = generated(8, (random): Args => {
  const min = random.integer(-20, 20);
  return [min, min + random.integer(0, 20), random.integer(1, 60)];
});

export const model: Model<Args> = {
  parameters: [
    wholeNumber("min", "1", BOUNDS),
    wholeNumber("max", "6", BOUNDS),
    wholeNumber("count", "4", { min: 1, max: 100_000 }),
  ],
  ours,
  isRandom: true,
};

export const checks = [
  keeps(
    "The average of fives is 5",
    [
      [5, 5, 1],
      [5, 5, 4],
    ],
    isPossible,
  ),
  over("An average need not be whole", [{ args: [1, 6, 50], times: 100 }], hasFractions),
  keeps("Every average is one that could happen", [[1, 6, 3], ...cases], isPossible),
  asOften("More draws crowd towards the middle", [
    { args: [1, 2, 2], times: 1000, outcome },
    { args: [1, 6, 1], times: 2000, outcome },
    { args: [-1, 1, 5], times: 2000, outcome },
    { args: [0, 1, 20], times: 1000, outcome },
  ]),
];
