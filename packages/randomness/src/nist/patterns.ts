import { deviance } from "../statistics/goodness-of-fit.ts";
import { chiSquareTail, normalTails } from "../statistics/tails.ts";
import { countPatterns, type NistTest, wordAt } from "./stream.ts";

const ENTROPY_LENGTH = 10;
const SERIAL_LENGTH = 16;

/** Section 2.9: the mean and variance of one block's score, for each block length that we reach. */
const UNIVERSAL_TABLES = [
  { length: 6, mean: 5.2177052, variance: 2.954 },
  { length: 7, mean: 6.1962507, variance: 3.125 },
  { length: 8, mean: 7.1836656, variance: 3.238 },
  { length: 9, mean: 8.1764248, variance: 3.311 },
] as const;
/** Maurer's formula for the deviation is a fit, which can be a little low. */
const UNIVERSAL_MARGIN = 1.02;

/** Section 2.9 (Maurer): how far apart are the repeats of each block? */
export const universal: NistTest = {
  name: "universal",
  needs: bitsForUniversal(UNIVERSAL_TABLES[0].length),
  flaw: "Patterns repeat too soon or too late, so the bits could be compressed",
  run(bits) {
    const { length, mean, variance } =
      UNIVERSAL_TABLES.findLast((table) => bitsForUniversal(table.length) <= bits.length) ??
      UNIVERSAL_TABLES[0];
    const lastSeen = new Int32Array(2 ** length);
    const warmUp = 10 * lastSeen.length;
    const tested = Math.floor(bits.length / length) - warmUp;

    let score = 0;
    for (let block = 1; block <= warmUp + tested; block++) {
      const pattern = wordAt(bits, (block - 1) * length, length);
      if (block > warmUp) score += Math.log(block - (lastSeen[pattern] ?? 0));
      lastSeen[pattern] = block;
    }
    const overlap = 0.7 - 0.8 / length + ((4 + 32 / length) * tested ** (-3 / length)) / 15;
    const distance = (score / Math.LN2 / tested - mean) / (overlap * Math.sqrt(variance / tested));
    return [{ p: normalTails(distance), cautiousP: normalTails(distance / UNIVERSAL_MARGIN) }];
  },
};

/** Section 2.12: given ten bits, is the next still an even bet? */
export const approximateEntropy: NistTest = {
  name: "approximate-entropy",
  needs: 2 ** (ENTROPY_LENGTH + 6),
  flaw: "Ten bits give away too much about the next",
  run(bits) {
    const counts = countPatterns(bits, ENTROPY_LENGTH + 1, true);
    const freedom = 2 ** ENTROPY_LENGTH;
    let statistic = 0;
    for (let pattern = 0; pattern < counts.length; pattern++) {
      const count = counts[pattern] ?? 0;
      statistic += deviance(count, (count + (counts[pattern ^ 1] ?? 0)) / 2);
    }
    const williams = 1 + freedom / (2 * bits.length);
    const cautiousP = chiSquareTail(statistic / williams, freedom);
    return [{ p: chiSquareTail(statistic, freedom), cautiousP }];
  },
};

/** Section 2.11. */
export const serial: NistTest = {
  name: "serial",
  needs: 2 ** (SERIAL_LENGTH + 3),
  flaw: "Patterns of sixteen bits are not equally common",
  run(bits) {
    const counts = countPatterns(bits, SERIAL_LENGTH, true);
    const shorter = dropLastBit(counts);
    const [full = 0, lessOne = 0, lessTwo = 0] = [counts, shorter, dropLastBit(shorter)].map(
      (each) => unevenness(each, bits.length),
    );
    return [
      chiSquareTail(full - lessOne, 2 ** (SERIAL_LENGTH - 1)),
      chiSquareTail(full - 2 * lessOne + lessTwo, 2 ** (SERIAL_LENGTH - 2)),
    ].map((p) => ({ p, cautiousP: p }));
  },
};

function bitsForUniversal(length: number): number {
  return 1010 * 2 ** length * length;
}

function dropLastBit(counts: Int32Array): Int32Array {
  const shorter = new Int32Array(counts.length / 2);
  for (let pattern = 0; pattern < shorter.length; pattern++) {
    shorter[pattern] = (counts[2 * pattern] ?? 0) + (counts[2 * pattern + 1] ?? 0);
  }
  return shorter;
}

/** The standard's psi-square. */
function unevenness(counts: Int32Array, total: number): number {
  let squares = 0;
  for (let pattern = 0; pattern < counts.length; pattern++) squares += (counts[pattern] ?? 0) ** 2;
  return (squares * counts.length) / total - total;
}
