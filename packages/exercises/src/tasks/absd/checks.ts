import { pick } from "@reckoner/randomness";
import { calculateAbsd } from "@reckoner/stamp-duty";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { oneOf, wholeNumber, wholePrice } from "../../checking/parameters.ts";
import { atEitherRates, LATEST_DATE, roundingAdvice } from "../../checking/rates.ts";
import { further } from "../../checking/trial.ts";

export const name = "calculateAbsd";

const PROFILES = ["citizen", "pr", "foreigner"] as const;
export type Args = [price: number, profile: (typeof PROFILES)[number], owned: number];

const dutyOn =
  (date: string) =>
  (...[price, profile, owned]: Args): number =>
    calculateAbsd(price, { profile, owned }, date);
const homes = (profile: Args[1], ...counts: number[]): Args[] =>
  counts.map((owned) => [1_000_000, profile, owned]);
const cases = generated(
  100,
  (random): Args => [random.integer(1000, 5_000_000), pick(PROFILES, random), random.integer(0, 4)],
);

export const model: Model<Args> = {
  parameters: [
    wholePrice("1,000,000"),
    oneOf("profile", "citizen", PROFILES),
    wholeNumber("owned", "1", { min: 0, max: 100 }),
  ],
  ours: dutyOn(LATEST_DATE),
};

export const readings = atEitherRates((date) => {
  const ours = dutyOn(date);
  const { same } = comparedWith(name, ours);
  const advise = (got: unknown, args: Args): string | undefined =>
    Number(got) * 10_000 === ours(...args) && got !== 0
      ? "That is the percentage. Return the duty, in dollars."
      : undefined;
  return [
    same("Citizens", homes("citizen", 0, 1, 2), advise, 1),
    same("Permanent residents", homes("pr", 0, 1, 2), advise, 1),
    same("Foreigners", homes("foreigner", 0, 1, 2), advise, 1),
    same(
      "Owners of many homes, and any price",
      [...PROFILES.flatMap((profile) => homes(profile, 3, 10)), ...cases],
      advise,
      1,
    ),
    further(
      same(
        "Rounded down to the dollar",
        [[1019, "pr", 0], [328_000, "pr", 2], ...cases],
        (got, args) => roundingAdvice(got, ours(...args)),
      ),
    ),
  ];
});
