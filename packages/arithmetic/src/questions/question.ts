/** Multiplication is `*` in code and in JSON, and is written `x` for people. */
export type Operator = "+" | "-" | "*";

/** An addition, subtraction or multiplication of two whole numbers. */
export interface Sum {
  readonly left: number;
  readonly operator: Operator;
  readonly right: number;
}

/** A sum with its right answer. */
export interface Question extends Sum {
  readonly answer: number;
}

/** A question, and the answer that a pupil gave. */
export interface Attempt extends Question {
  readonly given: number;
}

export const OPERATORS: readonly Operator[] = ["+", "-", "*"];

/** The signs as they are set in type, for paper and the page. A terminal has `signOf`. */
export const PRINTED_SIGNS = { "+": "+", "-": "−", "*": "×" };

/** The highest level that can be chosen. Only the knockout goes further. */
export const TOP_LEVEL = 5;

/** Nine times a number this long is still below 2^53, so every answer is exact. */
export const MOST_DIGITS = 15;

/** The last of the times tables. A larger multiplier needs long multiplication. */
export const LARGEST_TABLE = 12;

export function makeQuestion(left: number, operator: Operator, right: number): Question {
  return { left, operator, right, answer: calculate(left, operator, right) };
}

export function calculate(left: number, operator: Operator, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  return left * right;
}

export function signOf(operator: Operator): string {
  return operator === "*" ? "x" : operator;
}

/** `"23 - 17"` */
export function questionText({ left, operator, right }: Sum): string {
  return `${left} ${signOf(operator)} ${right}`;
}

/** `"305 - 117 is 188, not 198"` */
export function attemptText(attempt: Attempt): string {
  return `${questionText(attempt)} is ${attempt.answer}, not ${attempt.given}`;
}

/** Whether the answer given is the right one. */
export function isRight(attempt: Attempt): boolean {
  return attempt.given === attempt.answer;
}

export function isSameSum(one: Sum, other: Sum): boolean {
  return one.left === other.left && one.operator === other.operator && one.right === other.right;
}

/** `["23 - 17 = ", 6]`: what to ask, and the answer to expect. */
export type Expression = [question: string, answer: number];

export function expressionOf(question: Question): Expression {
  return [`${questionText(question)} = `, question.answer];
}

export function requireOperator(operator: Operator): void {
  if (!OPERATORS.includes(operator)) {
    throw new RangeError(`The operator must be "+", "-" or "*", not "${operator}".`);
  }
}
