import { getRandomNumber } from "@reckoner/randomness";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { wholeNumber } from "../../checking/parameters.ts";

type Args = [min: number, max: number];

const BOUNDS = { min: -1_000_000, max: 1_000_000 };
const ours = (...[min, max]: Args): number => getRandomNumber(min, max);
const { keeps, asOften } = comparedWith(ours);

function isInRange(got: unknown, ...[min, max]: Args): string | undefined {
  const fits = typeof got === "number" && Number.isInteger(got) && got >= min && got <= max;
  return fits ? undefined : `a whole number from ${min} to ${max}`;
}

const ranges = generated(30, (random): Args => {
  const min = random.integer(-50, 50);
  return [min, min + random.integer(0, 30)];
});

export const exercise: Exercise<Args> = {
  name: "getRandomNumber",
  parameters: [wholeNumber("min", "1", BOUNDS), wholeNumber("max", "6", BOUNDS)],
  ours,
  isRandom: true,
  checks: [
    keeps("A die shows a whole number from 1 to 6", [[1, 6]], isInRange),
    asOften("Every face comes up, and equally often", [
      { args: [1, 6], calls: 12_000, advice: "Each face needs an equal share of 0 to 1." },
    ]),
    keeps("Any range is kept to", [[7, 7], [10, 12], [-3, -1], ...ranges], isInRange),
    asOften("Other ranges are fair too", [
      { args: [-2, 2], calls: 6000, advice: "Below 0, rounding down is not cutting off." },
      { args: [0, 1], calls: 6000 },
      { args: [11, 30], calls: 12_000 },
    ]),
  ],
};
