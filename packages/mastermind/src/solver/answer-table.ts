import type { Variant } from "../rules/variant.ts";
import { type Answer, answerFrom, countWrongAnswers, winningAnswer } from "./answers.ts";
import { countBits, firstBit, withoutFirstBit, wordsFor } from "./bits.ts";
import { CandidateBits } from "./candidate-bits.ts";
import { countReached, type PartCounts } from "./part-counts.ts";
import { allGuesses, colourSetOf, type Row, type Rows } from "./rows.ts";

/** Codes by their places among the table's rows, in ascending order. */
export type CodeSet = readonly number[];

/** Every code's answer to every guess, for a variant small enough to search in full. */
export class AnswerTable {
  /** Every guess. The codes are among them. */
  readonly rows: Rows;
  readonly colourSets: Int32Array;
  private readonly wrongAnswers: number;
  /** By code, then by guess. */
  private readonly answers: Uint8Array;
  /** By code, then by 32 guesses, then by wrong answer: which of those guesses get that answer. */
  private readonly guessBits: Int32Array;
  /** Laid out like one code's `guessBits`: the guesses that get each answer from any of a set. */
  private readonly reached: Int32Array;
  private readonly sizes: Int32Array;

  constructor(variant: Variant, codes: Rows) {
    const { pegs } = variant;
    this.rows = allGuesses(variant);
    this.colourSets = this.rows.map((row) => colourSetOf(row, pegs));
    this.wrongAnswers = countWrongAnswers(pegs);
    this.answers = new Uint8Array(this.rows.length ** 2);
    this.reached = new Int32Array(wordsFor(this.rows.length) * this.wrongAnswers);
    this.guessBits = new Int32Array(this.rows.length * this.reached.length);
    this.sizes = new Int32Array(winningAnswer(pegs) + 1);

    // Pins are the same whichever of two rows is hidden, so the guesses can pose as candidates.
    const bits = new CandidateBits(variant, this.rows.length);
    bits.load(this.rows);
    for (const code of this.setOf(codes)) {
      bits.countPins(this.rowAt(code));
      bits.countBlacks(this.rowAt(code));
      for (let pinCount = 0; pinCount <= pegs; pinCount++) {
        for (let black = 0; black <= pinCount; black++) this.record(code, pinCount, black, bits);
      }
    }
  }

  rowAt(place: number): Row {
    return this.rows[place] ?? 0;
  }

  setOf(candidates: Rows): CodeSet {
    const set: number[] = [];
    for (const row of candidates) set.push(this.rows.indexOf(row, set.at(-1)));
    return set;
  }

  /** How many parts every guess splits the set into, a win aside. */
  countAllParts(set: CodeSet): PartCounts {
    this.reached.fill(0);
    for (let index = 0; index < set.length; index += 4) this.reachFromFour(set, index);
    return countReached(this.reached, this.wrongAnswers);
  }

  /** How many parts one guess splits the set into, a win included. */
  countParts(set: CodeSet, guess: number): number {
    let seen = 0;
    for (let index = 0; index < set.length; index++) {
      seen |= 1 << this.answer(set[index] ?? 0, guess);
    }
    return countBits(seen);
  }

  /** Adds up a cost that depends on size alone, over the parts that a wrong guess can leave. */
  sumOverParts(set: CodeSet, guess: number, costBySize: Int32Array): number {
    const { sizes } = this;
    for (let index = 0; index < set.length; index++) {
      const answer = this.answer(set[index] ?? 0, guess);
      sizes[answer] = (sizes[answer] ?? 0) + 1;
    }
    let sum = 0;
    for (let answer = 0; answer < this.wrongAnswers; answer++) {
      sum += costBySize[sizes[answer] ?? 0] ?? 0;
      sizes[answer] = 0;
    }
    return sum;
  }

  /** The parts of three codes or more, the largest first. */
  largerParts(set: CodeSet, guess: number): CodeSet[] {
    const parts: number[][] = [];
    for (let answer = 0; answer < this.wrongAnswers; answer++) parts.push([]);
    for (const code of set) parts[this.answer(code, guess)]?.push(code);
    return parts.filter((part) => part.length > 2).sort((one, other) => other.length - one.length);
  }

  private answer(code: number, guess: number): Answer {
    return this.answers[code * this.rows.length + guess] ?? 0;
  }

  /** Four codes to a pass saves most of the writing. Taking the last one again does no harm. */
  private reachFromFour(set: CodeSet, index: number): void {
    const { guessBits, reached } = this;
    const { length } = reached;
    const last = set.length - 1;
    const first = (set[index] ?? 0) * length;
    const second = (set[Math.min(index + 1, last)] ?? 0) * length;
    const third = (set[Math.min(index + 2, last)] ?? 0) * length;
    const fourth = (set[Math.min(index + 3, last)] ?? 0) * length;
    for (let word = 0; word < length; word++) {
      reached[word] =
        (reached[word] ?? 0) |
        (guessBits[(first + word) | 0] ?? 0) |
        (guessBits[(second + word) | 0] ?? 0) |
        (guessBits[(third + word) | 0] ?? 0) |
        (guessBits[(fourth + word) | 0] ?? 0);
    }
  }

  private record(code: number, pinCount: number, black: number, bits: CandidateBits): void {
    const { answers, guessBits, wrongAnswers } = this;
    const answer = answerFrom(pinCount, black);
    const words = wordsFor(this.rows.length);
    for (let word = 0; word < words; word++) {
      let guesses = bits.partWord(pinCount, black, word);
      if (answer < wrongAnswers) guessBits[(code * words + word) * wrongAnswers + answer] = guesses;
      const start = code * this.rows.length + 32 * word;
      for (; guesses !== 0; guesses = withoutFirstBit(guesses)) {
        answers[start + firstBit(guesses)] = answer;
      }
    }
  }
}
