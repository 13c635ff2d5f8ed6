import {
  type Attempt,
  isRight,
  makeQuestion,
  OPERATORS,
  type Question,
  type Sum,
} from "../questions/question.ts";
import { SKILLS, type Skill, skillOf } from "./skills.ts";

// Elo's method, as Math Garden uses it (Klinkenberg, Straatemeier and van der Maas, 2011): a rating
// moves by how surprising an answer was, in steps that shrink as more is known. Ratings are log odds.

/** How a pupil has done at something. */
export interface Tally {
  readonly asked: number;
  readonly correct: number;
}

export interface RatedFact extends Tally {
  readonly question: Question;
  /** Of a right answer next time. */
  readonly chance: number;
  /** Wrong answers since it was last right. */
  readonly misses: number;
  /** Answers given since it was last asked. */
  readonly age: number;
}

/** What a pupil's answers say about each skill and each single-digit fact. */
export interface Ratings {
  learn(attempt: Attempt): void;
  /** Of a right answer, from 0 to 1. */
  chanceAt(skill: Skill): number;
  tallyOf(skill: Skill): Tally;
  chanceOfFact(fact: Sum): number;
  /** Those that have been asked. */
  facts(): RatedFact[];
}

interface Steps {
  readonly first: number;
  readonly least: number;
}

class Rating {
  value: number;
  asked = 0;
  correct = 0;
  private readonly steps: Steps;

  constructor(steps: Steps, value = 0) {
    this.steps = steps;
    this.value = value;
  }

  move(result: 0 | 1, expected: number): void {
    const step = Math.max(
      this.steps.least,
      this.steps.first / (1 + this.asked / ANSWERS_TO_HALVE_STEP),
    );
    this.value += step * (result - expected);
    this.asked += 1;
    this.correct += result;
  }
}

const ANSWERS_TO_HALVE_STEP = 10;
const FIRST_ABILITY = 1.7;
const FIRST_FACT_RATING = 1;
const STEPS = {
  general: { first: 0.7, least: 0.05 },
  operator: { first: 0.7, least: 0.15 },
  method: { first: 0.6, least: 0.1 },
  skill: { first: 0.5, least: 0.15 },
  fact: { first: 1.8, least: 1.2 },
};

export function createRatings(): Ratings {
  // A skill's rating is a sum of parts, so that one answer also says something about its relatives.
  const general = new Rating(STEPS.general, FIRST_ABILITY);
  const parts = OPERATORS.flatMap((operator) => {
    const whole = new Rating(STEPS.operator);
    const [plain, regrouping] = [new Rating(STEPS.method), new Rating(STEPS.method)];
    return SKILLS.filter((skill) => skill.operator === operator).map(({ kind }) => [
      new Rating(STEPS.skill),
      kind === "none" ? plain : regrouping,
      whole,
      general,
    ]);
  });
  const facts = new Map<number, { sum: Sum; rating: Rating; misses: number; lastAsked: number }>();

  function chanceAt(skill: Skill): number {
    let rating = 0;
    for (const part of parts[skill.index] ?? []) rating += part.value;
    return chanceFrom(rating - skill.difficulty);
  }

  function learnFact(sum: Sum, result: 0 | 1): void {
    let fact = facts.get(factKey(sum));
    if (fact === undefined) {
      fact = { sum, rating: new Rating(STEPS.fact, FIRST_FACT_RATING), misses: 0, lastAsked: 0 };
      facts.set(factKey(sum), fact);
    }
    fact.rating.move(result, chanceFrom(fact.rating.value));
    fact.misses = result === 1 ? 0 : fact.misses + 1;
    fact.lastAsked = general.asked;
  }

  return {
    chanceAt,
    learn(attempt) {
      const skill = skillOf(attempt);
      const result = isRight(attempt) ? 1 : 0;
      const expected = chanceAt(skill);
      for (const part of parts[skill.index] ?? []) part.move(result, expected);
      if (skill.level === 1) learnFact(attempt, result);
    },
    tallyOf(skill) {
      const { asked = 0, correct = 0 } = parts[skill.index]?.[0] ?? {};
      return { asked, correct };
    },
    chanceOfFact: (fact) => chanceFrom(facts.get(factKey(fact))?.rating.value ?? FIRST_FACT_RATING),
    facts: () =>
      [...facts.values()].map(({ sum, rating, misses, lastAsked }) => ({
        question: makeQuestion(sum.left, sum.operator, sum.right),
        asked: rating.asked,
        correct: rating.correct,
        chance: chanceFrom(rating.value),
        misses,
        age: general.asked - lastAsked,
      })),
  };
}

function chanceFrom(rating: number): number {
  return 1 / (1 + Math.exp(-rating));
}

function factKey({ left, operator, right }: Sum): number {
  return (OPERATORS.indexOf(operator) * 100 + left) * 100 + right;
}
