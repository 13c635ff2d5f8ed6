import { formatCount } from "@reckoner/values";
import { goodnessOfFit, LEAST_EXPECTED, sum } from "../statistics/goodness-of-fit.ts";
import { type Finding, type SkippedTest, tooFew } from "../verdict.ts";
import { type Groups, groupOutcomes, type Outcomes } from "./outcomes.ts";

/** Dice up to a d20 are tested face by face or not at all. Wider ranges can be grouped. */
const ENOUGH_GROUPS = 20;
const MOST_GROUPS = 65_536;

/** How many numbers the chi-square test needs. */
export function neededForFrequencies({ size, chances = [] }: Outcomes): number {
  // However the outcomes are pooled, there must be enough on both sides of some split.
  let below = 0;
  let evenest = chances.length === 0 ? 0.5 : 0;
  for (const chance of chances) {
    below += chance;
    evenest = Math.max(evenest, Math.min(below, 1 - below));
  }
  const groups = Math.max(Math.min(size, ENOUGH_GROUPS), 1 / Math.max(evenest, 1e-15));
  return Math.ceil(LEAST_EXPECTED * groups - 1e-9);
}

/** Each outcome by itself if there are numbers enough, and otherwise runs of neighbours. */
export function frequencyGroups(outcomes: Outcomes, count: number): Groups {
  const fitsSingly = outcomes.size <= Math.min(MOST_GROUPS, count / LEAST_EXPECTED);
  // Moore's rule: more groups than this would spread a broad bias too thinly to be seen.
  const broad = Math.max(ENOUGH_GROUPS, Math.floor(2 * count ** 0.4));
  return groupOutcomes(outcomes, LEAST_EXPECTED / count, fitsSingly ? outcomes.size : broad);
}

/** The chi-square test of how often each group came up. */
export function testFrequencies(
  outcomes: Outcomes,
  groups: Groups,
  counts: ArrayLike<number>,
): Finding | SkippedTest {
  const needs = neededForFrequencies(outcomes);
  if (sum(counts) < needs) return tooFew("chi-square", needs, sum(counts), "numbers");

  const { cautiousP, ...fit } = goodnessOfFit(counts, groups.chances);
  const flaw = "Some values come up too often and others too seldom";
  return { result: { name: "chi-square", ...fit }, cautiousP, flaw };
}

export function groupingNotes(outcomes: Outcomes, groups: Groups): string[] {
  const count = groups.chances.length;
  if (count === outcomes.size) return [];
  return [`For chi-square, neighbouring values were pooled into ${formatCount(count)} groups.`];
}
