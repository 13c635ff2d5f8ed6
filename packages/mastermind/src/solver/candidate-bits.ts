import type { Variant } from "../rules/variant.ts";
import { countBits, setBit, wordsFor } from "./bits.ts";
import type { Row, Rows } from "./rows.ts";

/** The sums below take this many vectors. A shorter row makes up the number with empty ones. */
const MOST_PEGS = 6;

/**
 * The candidates as bit vectors, so that a guess is answered for 32 of them at a time.
 *
 * One vector for each place and colour marks the candidates with that colour there, and adding a
 * guess's vectors counts its blacks. One for each colour and count marks those with more than that
 * many of the colour, and adding a guess's vectors counts its pins of both kinds. Each sum is kept
 * as three words, which hold the 1s, 2s and 4s of 32 counts.
 */
export class CandidateBits {
  /** How many candidates give each number of pins, by the latest `countPins`. */
  readonly sizesByPinCount: Int32Array;
  private readonly pegs: number;
  private readonly colours: number;
  /** Those by place, then those by count, then an empty one. */
  private readonly vectors: Int32Array;
  /** Where the vectors to be added next begin. */
  private readonly addends = new Int32Array(MOST_PEGS);
  private readonly blacks: Int32Array;
  private readonly pins: Int32Array;
  /** For each number of pins, a vector of the candidates that give it. */
  private readonly byPinCount: Int32Array;
  private words = 0;
  /** The bits of the last word that stand for candidates. */
  private lastWordMask = 0;

  constructor({ pegs, colours }: Variant, mostCandidates: number) {
    const words = wordsFor(mostCandidates);
    this.sizesByPinCount = new Int32Array(pegs + 1);
    this.pegs = pegs;
    this.colours = colours.length;
    this.vectors = new Int32Array((2 * pegs * colours.length + 1) * words);
    this.blacks = new Int32Array(3 * words);
    this.pins = new Int32Array(3 * words);
    this.byPinCount = new Int32Array((pegs + 1) * words);
  }

  load(candidates: Rows): void {
    const { pegs, vectors, addends } = this;
    this.words = wordsFor(candidates.length);
    this.lastWordMask = -1 >>> (-candidates.length & 31);
    const empty = 2 * pegs * this.colours * this.words;
    vectors.fill(0, 0, empty + this.words);
    addends.fill(empty);

    for (let index = 0; index < candidates.length; index++) {
      this.selectByPlace(candidates[index] ?? 0);
      for (let peg = 0; peg < pegs; peg++) setBit(vectors, addends[peg] ?? 0, index);
      this.selectByCount(candidates[index] ?? 0);
      for (let peg = 0; peg < pegs; peg++) setBit(vectors, addends[peg] ?? 0, index);
    }
  }

  /** Counts the pins for a guess, which are the same for all its family. */
  countPins(guess: Row): void {
    const { words, pins, byPinCount, lastWordMask } = this;
    this.selectByCount(guess);
    this.addSelected(pins);
    for (let pinCount = 0; pinCount <= this.pegs; pinCount++) {
      let size = 0;
      for (let word = 0; word < words; word++) {
        const members = equalTo(pinCount, pins, word) & (word === words - 1 ? lastWordMask : -1);
        byPinCount[pinCount * words + word] = members;
        size += countBits(members);
      }
      this.sizesByPinCount[pinCount] = size;
    }
  }

  countBlacks(guess: Row): void {
    this.selectByPlace(guess);
    this.addSelected(this.blacks);
  }

  /** How many candidates give this answer, by the latest `countPins` and `countBlacks`. */
  partSize(pinCount: number, black: number): number {
    let size = 0;
    for (let word = 0; word < this.words; word++) {
      size += countBits(this.partWord(pinCount, black, word));
    }
    return size;
  }

  /** Which of one word's 32 candidates give this answer. */
  partWord(pinCount: number, black: number, word: number): number {
    return equalTo(black, this.blacks, word) & (this.byPinCount[pinCount * this.words + word] ?? 0);
  }

  private selectByPlace(row: Row): void {
    const { pegs, colours, words, addends } = this;
    for (let peg = 0; peg < pegs; peg++) {
      addends[peg] = (peg * colours + ((row >> (4 * peg)) & 15)) * words;
    }
  }

  private selectByCount(row: Row): void {
    const { pegs, colours, words, addends } = this;
    // Three bits for each colour count its pegs so far.
    let seen = 0;
    for (let peg = 0; peg < pegs; peg++) {
      const colour = (row >> (4 * peg)) & 15;
      addends[peg] = ((pegs + ((seen >> (3 * colour)) & 7)) * colours + colour) * words;
      seen += 1 << (3 * colour);
    }
  }

  /** Adds six vectors as a circuit would: two groups of three, and then the two sums. */
  private addSelected(sums: Int32Array): void {
    const { words, vectors, addends } = this;
    for (let word = 0; word < words; word++) {
      const first = vectors[(addends[0] ?? 0) + word] ?? 0;
      const second = vectors[(addends[1] ?? 0) + word] ?? 0;
      const third = vectors[(addends[2] ?? 0) + word] ?? 0;
      const fourth = vectors[(addends[3] ?? 0) + word] ?? 0;
      const fifth = vectors[(addends[4] ?? 0) + word] ?? 0;
      const sixth = vectors[(addends[5] ?? 0) + word] ?? 0;
      const leftOnes = first ^ second ^ third;
      const leftTwos = carry(first, second, third);
      const rightOnes = fourth ^ fifth ^ sixth;
      const rightTwos = carry(fourth, fifth, sixth);
      sums[3 * word] = leftOnes ^ rightOnes;
      sums[3 * word + 1] = leftTwos ^ rightTwos ^ (leftOnes & rightOnes);
      sums[3 * word + 2] = carry(leftTwos, rightTwos, leftOnes & rightOnes);
    }
  }
}

/** The bits that are set in at least two of the three words. */
function carry(first: number, second: number, third: number): number {
  return (first & second) | (third & (first ^ second));
}

/** Which of a word's 32 sums are this count. Where the count has a 0, the sum's bit is inverted. */
function equalTo(count: number, sums: Int32Array, word: number): number {
  const ones = (sums[3 * word] ?? 0) ^ ((count & 1) - 1);
  const twos = (sums[3 * word + 1] ?? 0) ^ (((count >> 1) & 1) - 1);
  const fours = (sums[3 * word + 2] ?? 0) ^ ((count >> 2) - 1);
  return ones & twos & fours;
}
