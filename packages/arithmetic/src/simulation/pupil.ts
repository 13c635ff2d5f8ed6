import { pick, type RandomGenerator } from "@reckoner/randomness";
import { wrongAnswers } from "../mistakes/diagnose.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import type { Question } from "../questions/question.ts";
import { carryOut } from "../questions/regrouping.ts";
import { columnPairs, digitsOf } from "../working/layout.ts";

/** A simulated pupil. It slips column by column, and knows nothing of the tutor's ratings. */
export interface Pupil {
  /** The chance of a slip in a plain column. It is doubled in one that carries or borrows. */
  readonly slipRate: number;
  readonly habit?: Mistake;
}

/** How often a pupil with a habit follows it, on a question where it makes a difference. */
const FAITHFULNESS = 0.85;

export function simulatedAnswer(pupil: Pupil, question: Question, random: RandomGenerator): number {
  const habitual = pupil.habit ? wrongAnswers(pupil.habit, question) : [];
  const followsHabit = habitual.length > 0 && random.fraction() < FAITHFULNESS;
  const intended = followsHabit ? pick(habitual, random) : question.answer;

  let carry = 0;
  for (const [place, { top, bottom }] of columnPairs(question).entries()) {
    carry = carryOut(question.operator, top, bottom, carry);
    if (random.fraction() < pupil.slipRate * (carry > 0 ? 2 : 1))
      return slip(intended, place, random);
  }
  return intended;
}

/** Half of slips are out by one in a column, which is just what a forgotten carry looks like. */
function slip(intended: number, place: number, random: RandomGenerator): number {
  const digit = digitsOf(intended)[place] ?? 0;
  const anyOtherDigit = (digit + random.integer(1, 9)) % 10;
  const change = pick([1, -1, 1, -1, 2, -2, anyOtherDigit - digit, anyOtherDigit - digit], random);
  const slipped = intended + change * 10 ** place;
  return slipped >= 0 ? slipped : intended - change * 10 ** place;
}
