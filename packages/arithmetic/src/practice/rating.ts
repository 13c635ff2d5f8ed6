// Elo's method, as Math Garden uses it (Klinkenberg, Straatemeier and van der Maas, 2011): a rating
// moves by how surprising an answer was, in steps that shrink as more is known.

/** How a pupil has done at something. */
export interface Tally {
  readonly asked: number;
  readonly correct: number;
}

/** How far a wholly surprising answer moves a rating: at first, and in the end. */
export interface Steps {
  readonly first: number;
  readonly least: number;
}

const ANSWERS_TO_HALVE_STEP = 10;

export class Rating implements Tally {
  /** The log odds of a right answer. */
  value: number;
  asked = 0;
  correct = 0;
  private readonly steps: Steps;

  constructor(steps: Steps, value = 0) {
    this.steps = steps;
    this.value = value;
  }

  move(isRight: boolean, expected: number): void {
    const result = isRight ? 1 : 0;
    const step = Math.max(
      this.steps.least,
      this.steps.first / (1 + this.asked / ANSWERS_TO_HALVE_STEP),
    );
    this.value += step * (result - expected);
    this.asked += 1;
    this.correct += result;
  }
}

export function chanceFrom(rating: number): number {
  return 1 / (1 + Math.exp(-rating));
}

export function ratingFor(chance: number): number {
  return Math.log(chance / (1 - chance));
}
