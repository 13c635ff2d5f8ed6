import { pick } from "@reckoner/randomness";
import { calculateAbsd } from "@reckoner/stamp-duty";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { oneOf, wholeNumber, wholePrice } from "../../checking/parameters.ts";

const PROFILES = ["citizen", "pr", "foreigner"] as const;
type Args = [price: number, profile: (typeof PROFILES)[number], owned: number];

const ours = (...[price, profile, owned]: Args): number =>
  calculateAbsd(price, { profile, owned }, "2023-04-27");
const { same } = comparedWith(ours);

const homes = (profile: Args[1], ...counts: number[]): Args[] =>
  counts.map((owned) => [1_000_000, profile, owned]);

function advise(got: unknown, ...args: Args): string | undefined {
  const gap = Number(got) - ours(...args);
  if (gap > 0 && gap <= 1) return "Round down, with `Math.floor`.";
  if (gap < 0 && gap >= -1) return "Fractions like 0.35 are not exact. Multiply, then divide.";
  return args[2] > 2 ? "The last column is for 2 homes or more." : undefined;
}

const cases = generated(
  100,
  (random): Args => [random.integer(1000, 5_000_000), pick(PROFILES, random), random.integer(0, 4)],
);

export const exercise: Exercise<Args> = {
  name: "calculateAbsd",
  parameters: [
    wholePrice("1,000,000"),
    oneOf("profile", "citizen", PROFILES),
    wholeNumber("owned", "1", { min: 0, max: 100 }),
  ],
  ours,
  checks: [
    same("Citizens", homes("citizen", 0, 1, 2), advise),
    same("Permanent residents", homes("pr", 0, 1, 2), advise),
    same("Foreigners", homes("foreigner", 0, 1, 2), advise),
    same(
      "Owners of many homes",
      PROFILES.flatMap((profile) => homes(profile, 3, 10)),
      advise,
    ),
    same(
      "Right to the dollar, at any price",
      [[1019, "pr", 0], [328_000, "pr", 2], ...cases],
      advise,
    ),
  ],
};
