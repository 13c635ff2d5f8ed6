import { wrongAnswers } from "../mistakes/diagnose.ts";
import { type Evidence, isPattern, isSuspect } from "../mistakes/evidence.ts";
import type { Question } from "../questions/question.ts";

/** A habit is looked for until this many questions could have shown it. */
const TESTS_OF_EACH_HABIT = 3;
const WORTH_OF_UNTESTED = 0.5;

/**
 * How much an answer to this question could say about a pupil's habits. A habit counts in full
 * only where no other would give the same wrong answer, so the best question tells suspects apart.
 */
export function howTelling(question: Question, cases: readonly Evidence[]): number {
  const relevant = cases.filter(({ mistake }) => mistake.operators.includes(question.operator));
  if (relevant.every((evidence) => curiosity(evidence) === 0)) return 0;
  const predictions = relevant.map(({ mistake }) => wrongAnswers(mistake, question));

  return relevant.reduce((worth, evidence, index) => {
    const own = predictions[index] ?? [];
    if (own.length === 0) return worth;
    const alike = predictions.filter((others) => others.some((answer) => own.includes(answer)));
    return worth + curiosity(evidence) / alike.length ** 2;
  }, 0);
}

function curiosity(evidence: Evidence): number {
  if (isSuspect(evidence) || isPattern(evidence)) return 1 + evidence.points;
  return evidence.tested < TESTS_OF_EACH_HABIT ? WORTH_OF_UNTESTED : 0;
}
