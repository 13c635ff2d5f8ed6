import {
  calculate,
  makeQuestion,
  OPERATORS,
  type Question,
  questionText,
  type Sum,
  signOf,
} from "../questions/question.ts";
import type { Mistake } from "./mistake.ts";

const DID = { "+": "added", "-": "took away", "*": "multiplied" };
const MEANS = { "+": "add", "-": "take away", "*": "multiply" };

/** Right answers to the wrong question. */
export const MIX_UPS: readonly Mistake[] = [
  {
    id: "wrong-operator",
    habit: "Does a different operation from the one asked",
    operators: OPERATORS,
    // A child who subtracts by mistake starts from the larger number.
    answers: ({ left, operator, right }) =>
      OPERATORS.filter((other) => other !== operator).map((other) =>
        Math.abs(calculate(left, other, right)),
      ),
    hint({ left, operator, right, given }) {
      const done =
        OPERATORS.find((other) => Math.abs(calculate(left, other, right)) === given) ?? operator;
      return `Perhaps you ${DID[done]}. Look at the sign before you start: ${signOf(operator)} means ${MEANS[operator]}.`;
    },
  },
  {
    id: "neighbouring-fact",
    habit: "Gives the next or the previous entry of a times table",
    operators: ["*"],
    answers: (sum) => neighbours(sum).map(({ answer }) => answer),
    hint(attempt) {
      const near = neighbours(attempt).find(({ answer }) => answer === attempt.given) ?? attempt;
      const step = attempt.answer - near.answer;
      return `Perhaps you were thinking of ${questionText(near)}, which is ${near.answer}. That is one step away: ${questionText(attempt)} is ${Math.abs(step)} ${step > 0 ? "more" : "less"}.`;
    },
  },
];

function neighbours({ left, right }: Sum): Question[] {
  const all = [
    makeQuestion(left, "*", right - 1),
    makeQuestion(left - 1, "*", right),
    makeQuestion(left, "*", right + 1),
    makeQuestion(left + 1, "*", right),
  ];
  return all.filter(({ answer }) => answer > 0);
}
