import { deviance, goodnessOfFit, LEAST_EXPECTED, sum } from "../statistics/goodness-of-fit.ts";
import { chiSquareTail, logChoose, logGamma } from "../statistics/tails.ts";
import { type Bits, blocksOf, classify, countPatterns, type NistTest } from "./stream.ts";

const LENGTH = 9;
const PATTERNS = 2 ** LENGTH;
const BLOCKS = 8;
const OVERLAPPING_BLOCK = 1032;

/** Of 0, 1, 2, 3, 4, and 5 or more runs of nine ones in a block (Hamano and Kaneko, 2007). */
const OVERLAPPING_CHANCES = [
  0.3640910532167274, 0.1856589001062402, 0.13938113045903278, 0.10057114399877813,
  0.07043232634639848, 0.1398654458728226,
];

/** Section 2.7. A template cannot overlap itself, so its matches are simply its occurrences. */
export const nonOverlappingTemplate: NistTest = {
  name: "non-overlapping-template",
  needs: BLOCKS * (LEAST_EXPECTED * PATTERNS + LENGTH - 1),
  flaw: "A pattern of nine bits comes up too often or too seldom",
  run(bits) {
    const blockLength = Math.floor(bits.length / BLOCKS);
    const blocks = blocksOf(bits, blockLength).map((block) => countPatterns(block, LENGTH));
    const mean = (blockLength - LENGTH + 1) / PATTERNS;
    const variance = blockLength * (1 / PATTERNS - (2 * LENGTH - 1) / PATTERNS ** 2);

    return templates().map((template) => {
      const matches = blocks.map((counts) => counts[template] ?? 0);
      const squares = sum(matches.map((count) => (count - mean) ** 2));
      // Small counts are skewed, and among 148 templates that shows. Their deviance is not.
      const deviances = mean * sum(matches.map((count) => deviance(count, mean)));
      return {
        p: chiSquareTail(squares / variance, BLOCKS),
        cautiousP: chiSquareTail(Math.min(squares, deviances) / variance, BLOCKS),
      };
    });
  },
};

/** Section 2.8. */
export const overlappingTemplate: NistTest = {
  name: "overlapping-template",
  needs: OVERLAPPING_BLOCK * Math.ceil(LEAST_EXPECTED / Math.min(...OVERLAPPING_CHANCES)),
  flaw: "Runs of nine ones come up too often or too seldom",
  run(bits, stsConstants) {
    const matches = blocksOf(bits, OVERLAPPING_BLOCK).map(countRunsOfOnes);
    const counts = classify(matches, 0, OVERLAPPING_CHANCES.length);
    const { p, cautiousP } = goodnessOfFit(counts, OVERLAPPING_CHANCES);
    return [{ p: stsConstants ? goodnessOfFit(counts, stsChances()).p : p, cautiousP }];
  },
};

/** The 148 patterns that do not end with their own beginning, in ascending order. */
function templates(): number[] {
  const shifts = Array.from({ length: LENGTH - 1 }, (_, index) => index + 1);
  return Array.from({ length: PATTERNS }, (_, pattern) => pattern).filter((pattern) =>
    shifts.every((shift) => pattern >> shift !== pattern % 2 ** (LENGTH - shift)),
  );
}

function countRunsOfOnes(block: Bits): number {
  let matches = 0;
  let run = 0;
  for (let index = 0; index < block.length; index++) {
    run = (run + 1) & -(block[index] ?? 0);
    if (run >= LENGTH) matches++;
  }
  return matches;
}

/** The limiting (Pólya-Aeppli) distribution that sts uses, here with a rate of 1. */
function stsChances(): number[] {
  const chances = [Math.exp(-1)];
  for (let matches = 1; matches < OVERLAPPING_CHANCES.length - 1; matches++) {
    let ways = 0;
    for (let clumps = 1; clumps <= matches; clumps++) {
      ways += Math.exp(logChoose(matches - 1, clumps - 1) - logGamma(clumps + 1));
    }
    chances.push((Math.exp(-1) * ways) / 2 ** matches);
  }
  return [...chances, 1 - sum(chances)];
}
