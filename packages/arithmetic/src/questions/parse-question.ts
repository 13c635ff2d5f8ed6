import { accept, parseBigWholeNumber, plainTyping, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import {
  MOST_DIGITS,
  makeQuestion,
  type Operator,
  type Question,
  requireOperator,
  type Sum,
} from "./question.ts";

const SUM = /^([\d,]+) ?([^\d, ]) ?([\d,]+)(?: ?=(?: ?\?)?)?$/;

/** Reads a sum such as `"305-117"`, `"1,300 − 522"` or `"27 x 4 ="`, and works out its answer. */
export function parseQuestion(text: string): Checked<Question> {
  const [, first = "", sign = "", second = ""] = SUM.exec(plainTyping(text)) ?? [];
  const [left, operator, right] = [
    parseBigWholeNumber(first),
    parseOperator(sign),
    parseBigWholeNumber(second),
  ];

  if (left.ok && operator.ok && right.ok) {
    return checkSum({
      left: Number(left.value),
      operator: operator.value,
      right: Number(right.value),
    });
  }
  if (!operator.ok && operator.problem.code === "division") return operator;
  return refuse(
    "not-a-sum",
    `${quote(text)} is not a sum. Give two whole numbers with +, - or x between them, such as 305 - 117.`,
  );
}

export function parseOperator(text: string): Checked<Operator> {
  const sign = plainTyping(text).toLowerCase();
  if (sign === "+" || sign === "-") return accept(sign);
  if (sign === "x" || sign === "*" || sign === "×") return accept("*");
  if (sign === "/" || sign === "÷")
    return refuse("division", "Division is not covered. Use +, - or x.");
  return refuse("not-operator", `${quote(text)} is not an operator. Use +, - or x.`);
}

/** Refuses what cannot be set out in columns and answered exactly. */
export function checkSum({ left, operator, right }: Sum): Checked<Question> {
  requireOperator(operator);
  if (
    ![left, right].every(
      (operand) => Number.isInteger(operand) && operand >= 0 && operand < 10 ** MOST_DIGITS,
    )
  ) {
    return refuse(
      "out-of-range",
      `Use whole numbers of 0 or more, with up to ${MOST_DIGITS} digits.`,
    );
  }

  const question = makeQuestion(left, operator, right);
  if (question.answer < 0) {
    return refuse(
      "below-zero",
      `Answers below 0 are not covered. Put the larger number first: ${right} - ${left}.`,
    );
  }
  if (!Number.isSafeInteger(question.answer)) {
    return refuse(
      "out-of-range",
      "That answer is too large to work out exactly. Use smaller numbers.",
    );
  }
  return accept(question);
}
