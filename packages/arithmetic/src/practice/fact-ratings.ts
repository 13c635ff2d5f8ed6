import {
  type Attempt,
  isRight,
  makeQuestion,
  OPERATORS,
  type Question,
  type Sum,
} from "../questions/question.ts";
import { chanceFrom, Rating, type Tally } from "./rating.ts";

export interface RatedFact extends Tally {
  readonly question: Question;
  /** Of a right answer next time. */
  readonly chance: number;
  /** Wrong answers since it was last right. */
  readonly misses: number;
  /** Answers given since it was last asked. */
  readonly age: number;
}

interface Fact {
  readonly sum: Sum;
  readonly rating: Rating;
  misses: number;
  lastAsked: number;
}

/** One right answer makes a fact known, and one wrong answer makes it weak. */
const FIRST_RATING = 1;
const STEPS = { first: 1.8, least: 1.2 };

/** A fact is a level 1 sum: one to be known by heart. */
export class FactRatings {
  private readonly facts = new Map<number, Fact>();
  private answers = 0;

  learn(attempt: Attempt): void {
    this.answers += 1;
    if (attempt.left >= 10) return;

    let fact = this.facts.get(keyOf(attempt));
    if (fact === undefined) {
      fact = { sum: attempt, rating: new Rating(STEPS, FIRST_RATING), misses: 0, lastAsked: 0 };
      this.facts.set(keyOf(attempt), fact);
    }
    fact.rating.move(isRight(attempt), chanceFrom(fact.rating.value));
    fact.misses = isRight(attempt) ? 0 : fact.misses + 1;
    fact.lastAsked = this.answers;
  }

  chanceAt(fact: Sum): number {
    return chanceFrom(this.facts.get(keyOf(fact))?.rating.value ?? FIRST_RATING);
  }

  /** Those that have been asked. */
  all(): RatedFact[] {
    return [...this.facts.values()].map(({ sum, rating, misses, lastAsked }) => ({
      question: makeQuestion(sum.left, sum.operator, sum.right),
      asked: rating.asked,
      correct: rating.correct,
      chance: chanceFrom(rating.value),
      misses,
      age: this.answers - lastAsked,
    }));
  }
}

function keyOf({ left, operator, right }: Sum): number {
  return (right * 10 + left) * OPERATORS.length + OPERATORS.indexOf(operator);
}
