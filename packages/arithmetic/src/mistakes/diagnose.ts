import { orThrow, requireWholeNumber } from "@reckoner/values";
import { checkSum } from "../questions/parse-question.ts";
import type { Question, Sum } from "../questions/question.ts";
import { BORROWING_MISTAKES } from "./borrowing.ts";
import { CARRYING_MISTAKES } from "./carrying.ts";
import type { Mistake, MistakeId } from "./mistake.ts";
import { MIX_UPS } from "./mix-ups.ts";

/** A habit that would give a wrong answer. From one answer it is only ever a "perhaps". */
export interface Diagnosis {
  readonly id: MistakeId;
  /** What the pupil does, for a parent or a teacher. */
  readonly habit: string;
  /** The same in a child's words, with what to do instead. */
  readonly hint: string;
}

/** Result codes number the mistakes in this order, so a new one goes at the end. */
export const MISTAKES: readonly Mistake[] = [
  ...BORROWING_MISTAKES,
  ...CARRYING_MISTAKES,
  ...MIX_UPS,
];

/** Every known habit that gives exactly this wrong answer. A right answer or a slip has none. */
export function diagnose(sum: Sum, given: number): Diagnosis[] {
  const question = orThrow(checkSum(sum));
  requireWholeNumber("The answer given", given);

  return MISTAKES.filter((mistake) => wrongAnswers(mistake, question).includes(given)).map(
    ({ id, habit, hint }) => ({ id, habit, hint: hint({ ...question, given }) }),
  );
}

/** What would give the habit away. There is nothing if this question cannot show it. */
export function wrongAnswers(mistake: Mistake, question: Question): readonly number[] {
  if (!mistake.operators.includes(question.operator)) return [];
  return mistake.answers(question).filter((answer) => answer !== question.answer);
}
