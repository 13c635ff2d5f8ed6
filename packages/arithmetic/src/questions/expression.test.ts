import { createGenerator } from "@reckoner/randomness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { getExpression, getQuestion } from "./expression.ts";
import { readPrompt } from "./prompts.fixture.ts";

test("operands have the level's digits, up to 15, and the answer is exact", () => {
  const operators = fc.constantFrom("+", "-", "*");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), operators, fc.nat(), (level, operator, seed) => {
      const [question, answer] = getExpression(level, operator, seed);
      const sum = readPrompt(question);
      const digits = Math.min(level, 15);

      expect(question).toBe(`${sum.left} ${operator.replace("*", "x")} ${sum.right} = `);
      expect(answer).toBe(sum.answer);
      expect(Number.isSafeInteger(answer) && answer > 0).toBe(true);
      expect(String(sum.left)).toHaveLength(digits);
      expect(String(sum.right)).toMatch(
        operator === "*" ? /^[2-9]$/ : new RegExp(`^\\d{${digits}}$`),
      );
    }),
    { numRuns: 500 },
  );
});

// The limits are chi-square's upper 0.1% points for one less than the number of pairs.
test.each([
  ["+", 81, 124.8],
  ["-", 36, 66.6],
  ["*", 64, 103.4],
])("at level 1, %s gives each of its %i pairs equally often", (operator, pairs, limit) => {
  const random = createGenerator(1);
  const counts = new Map();
  for (let draw = 0; draw < pairs * 200; draw++) {
    const [question] = getExpression(1, operator, random);
    counts.set(question, (counts.get(question) ?? 0) + 1);
  }
  expect(counts.size).toBe(pairs);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(chiSquare).toBeLessThan(limit);
});

test("it needs no seed", () => {
  expect(getExpression(2, "-")[0]).toMatch(/^\d\d - \d\d = $/);
});

test("a level or an operator that does not exist is the caller's mistake", () => {
  expect(() => getExpression(0, "+")).toThrow(RangeError);
  expect(() => getExpression(1.5, "+")).toThrow(RangeError);
  expect(() => getExpression("2", "+")).toThrow(TypeError);
  expect(() => getExpression(1, "/")).toThrow('The operator must be "+", "-" or "*", not "/".');
});

test("a question as data is the question that the same seed words", () => {
  expect(getExpression(2, "-", 7)).toEqual(["47 - 42 = ", 5]);
  expect(getQuestion(2, "-", 7)).toEqual({ left: 47, operator: "-", right: 42, answer: 5 });
});
