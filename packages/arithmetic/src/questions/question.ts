/** Multiplication is `*` in code and in JSON, and is written `x` for people. */
export type Operator = "+" | "-" | "*";

/** A sum of two whole numbers, with its right answer. */
export interface Question {
  readonly left: number;
  readonly operator: Operator;
  readonly right: number;
  readonly answer: number;
}

export const OPERATORS: readonly Operator[] = ["+", "-", "*"];

/** The highest level that can be chosen. Only the knockout goes further. */
export const TOP_LEVEL = 5;

/** Nine times a number this long is still below 2^53, so every answer is exact. */
export const MOST_DIGITS = 15;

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
export function questionText({ left, operator, right }: Question): string {
  return `${left} ${signOf(operator)} ${right}`;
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
