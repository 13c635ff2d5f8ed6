import fc from "fast-check";
import { expect } from "vitest";

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

export const anyChoices = fc.record({
  level: optional(fc.integer({ min: 1, max: 5 })),
  operators: optional(fc.subarray(["+", "-", "*"], { minLength: 1 })),
  tables: fc.oneof(
    fc.constant(undefined),
    fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 3 }),
  ),
  regrouping: optional(fc.constantFrom("none", "mixed", "always")),
});

/** Needs no carries of its own: the first column to regroup is never handed one. */
export function needsRegrouping({ left, operator, right }) {
  const lower = String(right).padStart(String(left).length, "0");
  return [...String(left)].map(Number).some((top, index) => {
    if (operator === "*") return top * right > 9;
    return operator === "+" ? top + Number(lower[index]) > 9 : top < Number(lower[index]);
  });
}

export function expectChoicesKept(questions, choices) {
  const { level, tables, regrouping = "mixed" } = choices;
  const operators = choices.operators ?? (tables ? ["*"] : ["+", "-", "*"]);
  const keeps = ({ left, operator, right, answer }) =>
    operators.includes(operator) &&
    answer === { "+": left + right, "-": left - right, "*": left * right }[operator] &&
    answer > 0 &&
    String(left).length === (level ?? String(left).length) &&
    (operator === "*"
      ? (tables ?? [2, 3, 4, 5, 6, 7, 8, 9]).includes(right)
      : String(right).length === String(left).length) &&
    (regrouping === "mixed" ||
      needsRegrouping({ left, operator, right }) === (regrouping === "always"));
  expect(questions.filter((question) => !keeps(question))).toEqual([]);
}
