import { checkRandomness } from "@reckoner/randomness";
import { plural } from "@reckoner/values";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { wholeNumber } from "../../checking/parameters.ts";
import { isPlainObject, show } from "../../checking/show.ts";

type Args = [min: number, max: number, count: number, precision: number];

const BOUNDS = { min: -1_000_000, max: 1_000_000 };

function ours(...args: Args): { average: number; midpoint: number; same: boolean } {
  const { average, midpoint, same } = checkRandomness(...args);
  return { average, midpoint, same };
}
const { same, keeps, asOften } = comparedWith(ours);

function keepsTheRules(got: unknown, ...[min, max, , precision]: Args): string | undefined {
  const { midpoint } = checkRandomness(min, max, 1, precision);
  const result = isPlainObject(got) ? got : {};
  const { average } = result;
  if (result.midpoint !== midpoint) return `a midpoint of ${midpoint}`;
  if (typeof average !== "number" || !(average >= min && average <= max)) {
    return `an average from ${min} to ${max}`;
  }
  if (Number(average.toFixed(precision)) !== average) {
    return `an average rounded to ${plural(precision, "place")}`;
  }
  return result.same === (average === midpoint) ? undefined : `same: ${average === midpoint}`;
}

const outcome = (got: unknown): string =>
  `an average of ${show(isPlainObject(got) && got.average)}`;

const cases = generated(15, (random): Args => {
  const min = random.integer(-20, 20);
  return [min, min + random.integer(0, 20), random.integer(1, 30), random.integer(0, 3)];
});

export const exercise: Exercise<Args> = {
  name: "checkRandomness",
  parameters: [
    wholeNumber("min", "1", BOUNDS),
    wholeNumber("max", "20", BOUNDS),
    wholeNumber("count", "100", { min: 1, max: 100_000 }),
    wholeNumber("precision", "1", { min: 0, max: 3 }),
  ],
  ours,
  isRandom: true,
  checks: [
    same("A range of one number", [
      [5, 5, 3, 1],
      [-2, -2, 1, 0],
    ]),
    keeps(
      "Both are rounded, then compared",
      [
        [1, 6, 3, 1],
        [1, 6, 3, 0],
      ],
      keepsTheRules,
    ),
    keeps("Any range, below zero too", [[-3, -2, 3, 0], ...cases], keepsTheRules),
    asOften("The average is of real draws", [
      { args: [1, 2, 2, 1], calls: 1000, outcome },
      { args: [0, 1, 3, 2], calls: 1000, outcome },
    ]),
    asOften("Exact halves go away from zero", [
      { args: [-1, 0, 2, 0], calls: 1000, outcome, advice: "An average of -0.5 rounds to -1." },
      { args: [0, 1, 20, 1], calls: 5000, outcome, advice: "7 / 20 is 0.35, which rounds to 0.4." },
    ]),
  ],
};
