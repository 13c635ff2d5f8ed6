import { type Line, toned } from "@reckoner/io";
import { requireWholeNumber } from "@reckoner/values";
import { makeQuestion, type Question, questionText, type Sum } from "../questions/question.ts";
import { describeWorking } from "../working/text.ts";
import { type Working, workInColumns } from "../working/working.ts";
import { allAdvice } from "./advice.ts";
import { diagnose } from "./diagnose.ts";
import type { MistakeId } from "./mistake.ts";

/** A sum with its working, and what is to be said of an answer if one was given. */
export interface Explanation extends Question, Working {
  readonly given: number | null;
  readonly correct: boolean | null;
  readonly mistakes: readonly MistakeId[];
  readonly hints: readonly string[];
}

/** Works a sum in columns and, given an answer, says which known mistakes would lead to it. */
export function explain(sum: Sum, given?: number): Explanation {
  if (given !== undefined) requireWholeNumber("An answer", given);
  const question = makeQuestion(sum.left, sum.operator, sum.right);
  const correct = given === undefined ? null : given === question.answer;
  const diagnoses = given === undefined ? [] : diagnose(question, given);
  return {
    ...question,
    given: given ?? null,
    correct,
    mistakes: diagnoses.map(({ id }) => id),
    hints: correct === false ? allAdvice(diagnoses) : [],
    ...workInColumns(question),
  };
}

export function describeExplanation(explanation: Explanation): Line[] {
  const { answer, given, correct, hints } = explanation;
  const marked = correct
    ? toned("good", `, so ${given} is correct!`)
    : toned("bad", `, not ${given}`);
  const heading = [
    toned("strong", `${questionText(explanation)} = ${answer}`),
    given === null ? "" : marked,
  ];
  return [heading, "", ...describeWorking(explanation, hints)];
}
