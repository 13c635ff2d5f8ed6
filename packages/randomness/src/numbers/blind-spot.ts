import { formatCount } from "@reckoner/values";
import { findBoundary } from "../statistics/search.ts";
import { normalBelow } from "../statistics/tails.ts";
import { criticalValue, shareDeviance } from "./histogram.ts";

/** How large a bias the sample could hide, if one face, or group of values, came up too often. */
export interface BlindSpot {
  /** That face's chance when all is fair. */
  readonly fairShare: number;
  /** A chance that this many numbers would miss about half the time. */
  readonly missedShare: number;
  /** A bias half as large. */
  readonly smallerShare: number;
  /** How many numbers in all would find the smaller bias about nine times in ten. */
  readonly countToFind: number;
}

/** The tests that a verdict on a large sample of whole numbers is shared among. */
const TESTS_IN_FULL = 5;

/** The power of the chi-square test, from the normal approximation to its statistic. */
export function blindSpotOf(
  chances: readonly number[],
  count: number,
  alpha: number,
  tests: number,
): BlindSpot {
  const fairShare = chances.reduce((most, chance) => Math.max(most, chance));
  const others = chances.length - 2;

  const chanceOfFinding = (share: number, numbers: number, limit: number): number => {
    const signal = numbers * shareDeviance(share, fairShare);
    const slope = 2 * Math.log((share * (1 - fairShare)) / (fairShare * (1 - share)));
    const variance = numbers * share * (1 - share) * slope ** 2 + 2 * others;
    return normalBelow((signal + others - limit) / Math.sqrt(variance));
  };

  const limit = criticalValue(alpha / tests, others + 1);
  const missedShare = findBoundary(
    fairShare,
    1,
    (share) => chanceOfFinding(share, count, limit) > 0.5,
  );
  const smallerShare = (fairShare + missedShare) / 2;
  const laterLimit = tests === 1 ? limit : criticalValue(alpha / TESTS_IN_FULL, others + 1);
  const finds = (numbers: number): boolean =>
    chanceOfFinding(smallerShare, numbers, laterLimit) > 0.9;
  const enough = findBoundary(count, 1000 * count, finds);
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(enough)) - 1);
  return { fairShare, missedShare, smallerShare, countToFind: Math.ceil(enough / unit) * unit };
}

export interface Wording {
  /** What there are many of: `"rolls"`. */
  readonly numbers: string;
  /** What might come up too often: `"a face"`. */
  readonly suspect: string;
}

export function describeBlindSpot(spot: BlindSpot, count: number, wording: Wording): string {
  // Places enough to tell the three shares apart.
  const gap = 100 * (spot.smallerShare - spot.fairShare);
  const places = Math.min(12, Math.max(0, Math.ceil(Math.log10(3 / gap))));
  const [fair, missed, smaller] = [spot.fairShare, spot.missedShare, spot.smallerShare].map(
    (share) => `${(100 * share).toFixed(places)}%`,
  );
  const { numbers, suspect } = wording;
  return [
    `That is not proof: half the time, ${formatCount(count)} ${numbers} would miss ${suspect} that comes up ${missed} of the time instead of ${fair}.`,
    `To find one at ${smaller} nine times in ten takes about ${formatCount(spot.countToFind)} ${numbers}, which is ${formatCount(spot.countToFind - count)} more.`,
  ].join(" ");
}
