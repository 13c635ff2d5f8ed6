import { countCodes, type Variant } from "../rules/variant.ts";
import { countWrongAnswers } from "./answers.ts";
import { CandidateBits } from "./candidate-bits.ts";
import { type Heuristic, type Rating, ratingFor, withEvenParts, withPart } from "./ratings.ts";
import { allFamilies, colourSetOf, type Family, type Row, type Rows } from "./rows.ts";
import { isFirstOfItsKind, needlessColours, type Symmetry, skipsUnplayed } from "./symmetry.ts";

/** Finds the guess that a heuristic rates lowest, while rating as few guesses in full as it can. */
export class HeuristicSearch {
  private readonly variant: Variant;
  private readonly rating: Rating;
  private readonly families: readonly Family[];
  private readonly bits: CandidateBits;
  /** Each answer as 8 × pins + blacks, those that lately spoiled a guess first. */
  private readonly answerOrder: Uint8Array;
  private best: Row = 0;
  private bestRating = 0;
  private bestIsCandidate = true;

  constructor(variant: Variant, heuristic: Heuristic) {
    const { pegs } = variant;
    this.variant = variant;
    this.rating = ratingFor(heuristic, countCodes(variant));
    this.families = allFamilies(variant);
    this.bits = new CandidateBits(variant, countCodes(variant));
    this.answerOrder = Uint8Array.from({ length: 8 * (pegs + 1) }, (_, answer) => answer).filter(
      (answer) => (answer & 7) <= answer >> 3,
    );
  }

  bestGuess(candidates: Rows, symmetry: Symmetry): Row {
    this.best = candidates[0] ?? 0;
    if (candidates.length <= 2) return this.best;
    this.bestRating = Number.POSITIVE_INFINITY;
    this.bestIsCandidate = true;
    this.bits.load(candidates);
    // A tie goes to a guess that could be the code, so those are tried first.
    this.tryCandidates(candidates, symmetry);
    this.tryFamilies(candidates, symmetry);
    return this.best;
  }

  private tryCandidates(candidates: Rows, symmetry: Symmetry): void {
    const answers = countWrongAnswers(this.variant.pegs) + 1;
    const unbeatable = withEvenParts(this.rating, 0, candidates.length, answers);
    for (let index = 0; index < candidates.length && this.bestRating > unbeatable; index++) {
      const guess = candidates[index] ?? 0;
      if (!isFirstOfItsKind(guess, symmetry)) continue;
      this.bits.countPins(guess);
      const rated = this.rate(guess, this.bestRating);
      if (rated < this.bestRating) {
        this.best = guess;
        this.bestRating = rated;
      }
    }
  }

  private tryFamilies(candidates: Rows, symmetry: Symmetry): void {
    const answers = countWrongAnswers(this.variant.pegs);
    const unbeatable = withEvenParts(this.rating, 0, candidates.length, answers);
    if (this.bestRating <= unbeatable) return;
    const present = candidates.reduce((set, code) => set | colourSetOf(code, this.variant.pegs), 0);
    const needless = needlessColours(present, this.variant);

    for (const { colourSet, members } of this.families) {
      const first = members[0] ?? 0;
      if (unbeatable >= this.ratingToBeat(first)) return;
      if (colourSet & needless || skipsUnplayed(colourSet, symmetry)) continue;
      this.bits.countPins(first);
      this.tryMembers(members, symmetry);
    }
  }

  private tryMembers(members: Rows, symmetry: Symmetry): void {
    const floor = this.familyFloor();
    for (let index = 0; index < members.length; index++) {
      const guess = members[index] ?? 0;
      const limit = this.ratingToBeat(guess);
      if (floor >= limit) return;
      if (!isFirstOfItsKind(guess, symmetry)) continue;
      const rated = this.rate(guess, limit);
      if (rated < limit) {
        this.best = guess;
        this.bestRating = rated;
        this.bestIsCandidate = false;
      }
    }
  }

  /** Families are not met in the order of their members, so an earlier guess need only tie. */
  private ratingToBeat(guess: Row): number {
    return !this.bestIsCandidate && guess < this.best ? this.bestRating + 1 : this.bestRating;
  }

  /** No order of the family's pegs rates lower: n pins come in only n + 1 mixes of black and white. */
  private familyFloor(): number {
    const { rating } = this;
    const { sizesByPinCount } = this.bits;
    let floor = 0;
    for (let pinCount = 0; pinCount < sizesByPinCount.length; pinCount++) {
      floor = withEvenParts(rating, floor, sizesByPinCount[pinCount] ?? 0, pinCount + 1);
    }
    return floor;
  }

  /** The guess's rating, or as much of it as reaches the limit. Its pins must have been counted. */
  private rate(guess: Row, limit: number): number {
    const { bits, rating, answerOrder } = this;
    bits.countBlacks(guess);
    let rated = 0;
    for (let index = 0; index < answerOrder.length; index++) {
      const answer = answerOrder[index] ?? 0;
      rated = withPart(rating, rated, bits.partSize(answer >> 3, answer & 7));
      if (rated < limit) continue;
      // What spoiled this guess will probably spoil the next.
      answerOrder[index] = answerOrder[index >> 1] ?? 0;
      answerOrder[index >> 1] = answer;
      break;
    }
    return rated;
  }
}
