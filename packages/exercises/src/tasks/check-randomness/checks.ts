import { checkRandomness } from "@reckoner/randomness";
import {
  comparingAdvice,
  exactlyRounded,
  type Finding,
  findingFault,
  findingIn,
  SENTENCE,
  type Setting,
} from "../../checking/averages.ts";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { linesWith } from "../../checking/output.ts";
import { wholeNumber } from "../../checking/parameters.ts";
import { isPlainObject, show } from "../../checking/show.ts";
import { further } from "../../checking/trial.ts";

export const name = "checkRandomness";

export type Args = Setting;

const BOUNDS = { min: -1_000_000, max: 1_000_000 };

function ours(...args: Args): Finding {
  const { average, midpoint, same } = checkRandomness(...args);
  return { average, midpoint, same };
}

function resultOf(returned: unknown, printed: string): unknown {
  if (isPlainObject(returned) && "average" in returned) return returned;
  const sentence = linesWith(
    `${printed}\n${typeof returned === "string" ? returned : ""}`,
    SENTENCE,
  ).at(-1);
  return sentence === undefined ? returned : findingIn(sentence);
}

const { keeps, asOften } = comparedWith(name, ours, resultOf);

function isPossible(got: unknown, args: Args): string | undefined {
  return isPlainObject(got)
    ? findingFault(got, args)
    : "the average, the midpoint and whether they are the same";
}

function isExact(got: unknown, [min, max, count, precision]: Args): string | undefined {
  const { average, midpoint }: Finding = Object(got);
  const middle = exactlyRounded(min + max, 2, precision);
  if (midpoint !== middle) return `a midpoint of ${middle}`;
  const total = Math.round(Number(average) * count);
  const rounded = exactlyRounded(total, count, precision);
  return rounded === average ? undefined : `an average of ${rounded}, from ${total}/${count}`;
}

const advise = (got: unknown): string | undefined => comparingAdvice(Object(got));
const outcome = (got: unknown): string => `an average of ${show(Object(got).average)}`;

const cases = generated(8, (random): Args => {
  const min = random.integer(-20, 20);
  return [min, min + random.integer(0, 20), random.integer(1, 30), random.integer(0, 3)];
});

export const model: Model<Args> = {
  parameters: [
    wholeNumber("min", "1", BOUNDS),
    wholeNumber("max", "20", BOUNDS),
    wholeNumber("count", "100", { min: 1, max: 100_000 }),
    wholeNumber("precision", "1", { min: 0, max: 3 }),
  ],
  ours,
  isRandom: true,
};

export const checks = [
  keeps(
    "A range of one number",
    [
      [5, 5, 3, 1],
      [-2, -2, 1, 0],
    ],
    isPossible,
  ),
  keeps(
    "Both are rounded, then compared",
    [
      [1, 6, 3, 1],
      [1, 5, 3, 0],
    ],
    isPossible,
    advise,
  ),
  keeps("Any range, below zero too", [[-3, -2, 3, 0], ...cases], isPossible, advise),
  asOften("The average is of real draws", [
    { args: [1, 2, 2, 1], times: 1000, outcome },
    { args: [0, 1, 3, 2], times: 1000, outcome },
  ]),
  further(
    keeps(
      "Exact halves go away from zero",
      [
        [-3, -2, 3, 0],
        [2, 3, 1, 0],
        [-1, 0, 8, 2],
        [0, 1, 40, 2],
        [-1, 0, 40, 2],
      ],
      isExact,
    ),
  ),
];
