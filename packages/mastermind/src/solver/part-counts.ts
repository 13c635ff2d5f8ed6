import { firstBit, withoutFirstBit } from "./bits.ts";

/**
 * A count for every guess, held in binary across words: for each 32 guesses, a word of their 1s,
 * then of their 2s, and so on. Counting and comparing then take 32 guesses at a time.
 */
export type PartCounts = readonly number[];

/** Enough for the 26 wrong answers of six pegs. */
const DIGITS = 5;

/** `reached` has, for each 32 guesses, one word for each answer: the guesses that can get it. */
export function countReached(reached: Int32Array, answers: number): PartCounts {
  const counts: number[] = [];
  for (let start = 0; start < reached.length; start += answers) {
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    let sixteens = 0;
    for (let answer = 0; answer < answers; answer++) {
      const added = reached[start + answer] ?? 0;
      sixteens |= added & ones & twos & fours & eights;
      eights ^= added & ones & twos & fours;
      fours ^= added & ones & twos;
      twos ^= added & ones;
      ones ^= added;
    }
    counts.push(ones, twos, fours, eights, sixteens);
  }
  return counts;
}

export function countFor(counts: PartCounts, guess: number): number {
  let count = 0;
  for (let digit = 0; digit < DIGITS; digit++) {
    count |= (((counts[(guess >> 5) * DIGITS + digit] ?? 0) >> (guess & 31)) & 1) << digit;
  }
  return count;
}

/** In each word, from the top digit down, only the guesses that have that digit stay in the lead. */
export function highestCount(counts: PartCounts): number {
  let highest = 0;
  for (let start = 0; start < counts.length; start += DIGITS) {
    let leaders = -1;
    let count = 0;
    for (let digit = DIGITS - 1; digit >= 0; digit--) {
      const ahead = leaders & (counts[start + digit] ?? 0);
      if (ahead === 0) continue;
      leaders = ahead;
      count |= 1 << digit;
    }
    highest = Math.max(highest, count);
  }
  return highest;
}

/** The guesses with exactly this count, in order. */
export function guessesWithCount(counts: PartCounts, count: number): number[] {
  const guesses: number[] = [];
  for (let word = 0; word * DIGITS < counts.length; word++) {
    let equal = -1;
    for (let digit = 0; digit < DIGITS; digit++) {
      equal &= (counts[word * DIGITS + digit] ?? 0) ^ (((count >> digit) & 1) - 1);
    }
    for (; equal !== 0; equal = withoutFirstBit(equal)) guesses.push(32 * word + firstBit(equal));
  }
  return guesses;
}
