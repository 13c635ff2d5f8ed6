import { getRandomNumber } from "@reckoner/randomness";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { wholeNumber } from "../../checking/parameters.ts";

export const name = "getRandomNumber";

export type Args = [min: number, max: number];

const BOUNDS = { min: -1_000_000, max: 1_000_000 };
const ours = (...[min, max]: Args): number => getRandomNumber(min, max);
const { keeps, asOften } = comparedWith(name, ours);

function isInRange(got: unknown, [min, max]: Args): string | undefined {
  const fits = typeof got === "number" && Number.isInteger(got) && got >= min && got <= max;
  return fits ? undefined : `a whole number from ${min} to ${max}`;
}

function advise(results: readonly unknown[], [min, max]: Args): string | undefined {
  const share = (value: number): number =>
    (results.filter((got) => got === value).length * (max - min + 1)) / results.length;
  if (share(max) === 0 && share(max - 1) > 0 && share(min) > 0 && max > min + 1)
    return "There is one more number in the range than `max - min`.";
  const isHalved = (value: number): boolean => share(value) > 0.4 && share(value) < 0.75;
  return isHalved(min) && isHalved(max)
    ? "Rounding to the nearest gives each end only half a share. Round down."
    : undefined;
}

const ranges = generated(30, (random): Args => {
  const min = random.integer(-50, 50);
  return [min, min + random.integer(0, 30)];
});

export const model: Model<Args> = {
  parameters: [wholeNumber("min", "1", BOUNDS), wholeNumber("max", "6", BOUNDS)],
  ours,
  isRandom: true,
};

export const checks = [
  keeps("A die shows a whole number from 1 to 6", [[1, 6]], isInRange),
  asOften("Every face comes up, and equally often", [{ args: [1, 6], times: 12_000, advise }]),
  keeps("Any range is kept to", [[7, 7], [10, 12], [-3, -1], ...ranges], isInRange),
  asOften("Other ranges are fair too", [
    { args: [-2, 2], times: 6000, advise },
    { args: [0, 1], times: 6000 },
    { args: [11, 30], times: 12_000 },
  ]),
];
