import { getExpression, type Operator } from "@reckoner/arithmetic";
import { comparedWith } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { oneOf, wholeNumber } from "../../checking/parameters.ts";
import { show } from "../../checking/show.ts";

type Args = [level: number, operator: Operator];

const OPERATORS = ["+", "-", "*"] as const;
const QUESTION = /^(0|[1-9]\d*) ([-+x]) (0|[1-9]\d*) = $/;

const ours = (...[level, operator]: Args): unknown => getExpression(level, operator);
const { keeps, asOften } = comparedWith(ours);

const everyLevel = (operator: Operator): Args[] =>
  [1, 2, 3, 4, 5].map((level) => [level, operator]);

function partsOf(got: unknown): { left: number; sign: string; right: number; answer: unknown } {
  const [question, answer] = Array.isArray(got) && got.length === 2 ? got : [];
  const [, left, sign = "", right] =
    QUESTION.exec(typeof question === "string" ? question : "") ?? [];
  return { left: Number(left), sign, right: Number(right), answer };
}

function keepsTheRules(got: unknown, ...[level, operator]: Args): string | undefined {
  const { left, sign, right, answer } = partsOf(got);
  const [least, most] = [10 ** (level - 1), 10 ** level - 1];
  const outside = (which: string, number: number, from: number, to: number): string | undefined =>
    number >= from && number <= to ? undefined : `a ${which} number from ${from} to ${to}`;

  if (sign !== operator.replace("*", "x")) {
    return `a pair like ${show(getExpression(level, operator, 1))}`;
  }
  const rightAnswer = { "+": left + right, "-": left - right, "*": left * right }[operator];
  return (
    outside("first", left, operator === "*" ? Math.max(least, 2) : least, most) ??
    (operator === "*" ? outside("second", right, 2, 9) : outside("second", right, least, most)) ??
    (operator === "-" && right >= left ? "a second number less than the first" : undefined) ??
    (answer === rightAnswer ? undefined : `the answer ${rightAnswer}`)
  );
}

const first = (got: unknown): string => `a first number of ${partsOf(got).left}`;
const second = (got: unknown): string => `a second number of ${partsOf(got).right}`;

export const exercise: Exercise<Args> = {
  name: "getExpression",
  parameters: [wholeNumber("level", "2", { min: 1, max: 5 }), oneOf("operator", "-", OPERATORS)],
  ours,
  isRandom: true,
  checks: [
    keeps("Addition, at every level", everyLevel("+"), keepsTheRules),
    keeps("Subtraction, with an answer above 0", everyLevel("-"), keepsTheRules),
    keeps("Multiplication, by 2 to 9", everyLevel("*"), keepsTheRules),
    asOften("Every number can come up", [
      { args: [1, "+"], calls: 2000, outcome: first },
      { args: [1, "+"], calls: 2000, outcome: second },
      { args: [2, "+"], calls: 9000, outcome: first },
      { args: [2, "*"], calls: 2000, outcome: second },
    ]),
    asOften(
      "Every pair is equally likely",
      OPERATORS.map((operator) => ({
        args: [1, operator],
        calls: 8000,
        advice: "When a pair is not allowed, draw both numbers again.",
      })),
    ),
  ],
};
