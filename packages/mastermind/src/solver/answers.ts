import type { Pins } from "../rules/pins.ts";
import type { Row, Rows } from "./rows.ts";

/** Pins as one small number, counted from none up to all black: by all pins, then by blacks. */
export type Answer = number;

export function answerFrom(pinCount: number, black: number): Answer {
  return ((pinCount * (pinCount + 1)) >> 1) + black;
}

export function pinsOf(answer: Answer): Pins {
  let pinCount = 0;
  while (answerFrom(pinCount + 1, 0) <= answer) pinCount++;
  const black = answer - answerFrom(pinCount, 0);
  return { white: pinCount - black, black };
}

/** All black, which is the highest answer. */
export function winningAnswer(pegs: number): Answer {
  return answerFrom(pegs, pegs);
}

/** How many answers a wrong guess can get. One white with the rest black is impossible. */
export function countWrongAnswers(pegs: number): number {
  return winningAnswer(pegs) - 1;
}

/** Writes each code's answer to the guess. It is `pinsFor`, without strings or branches. */
export function answerAll(codes: Rows, guess: Row, pegs: number, answers: Uint8Array): void {
  // Three bits for each colour count its pegs in the guess.
  let stock = 0;
  for (let shift = 0; shift < 4 * pegs; shift += 4) stock += 1 << (3 * ((guess >> shift) & 15));

  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] ?? 0;
    let unmatched = stock;
    let pinCount = 0;
    let black = 0;
    for (let shift = 0; shift < 4 * pegs; shift += 4) {
      const field = 3 * ((code >> shift) & 15);
      const isMatched = (((unmatched >> field) & 7) + 7) >> 3;
      unmatched -= isMatched << field;
      pinCount += isMatched;
      black += ((((code ^ guess) >> shift) & 15) - 1) >>> 31;
    }
    answers[index] = answerFrom(pinCount, black);
  }
}

/** The candidates that would all give one answer to a guess. */
export interface Part {
  readonly answer: Answer;
  readonly codes: Rows;
}

/** Splits the candidates by their answers to the guess. No part is empty. */
export function split(candidates: Rows, guess: Row, pegs: number): Part[] {
  const answers = new Uint8Array(candidates.length);
  answerAll(candidates, guess, pegs, answers);

  const sizes = new Array<number>(winningAnswer(pegs) + 1).fill(0);
  for (const answer of answers) sizes[answer] = (sizes[answer] ?? 0) + 1;

  const parts: Part[] = [];
  for (let answer = 0; answer < sizes.length; answer++) {
    if (sizes[answer] === 0) continue;
    const codes = new Int32Array(sizes[answer] ?? 0);
    for (let index = 0, count = 0; count < codes.length; index++) {
      if (answers[index] === answer) codes[count++] = candidates[index] ?? 0;
    }
    parts.push({ answer, codes });
  }
  return parts;
}
