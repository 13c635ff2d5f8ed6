import { createGenerator } from "@reckoner/randomness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawDifferent, questionPool } from "./pool.ts";
import { questionText } from "./question.ts";
import { REGROUPING_KINDS, regroupingOf } from "./regrouping.ts";
import { needsRegrouping } from "./settings.fixture.ts";

/** The plain twin of the pool: try every pair. */
function everySum(operator, level) {
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const operands = range(10 ** (level - 1), 10 ** level - 1);
  const pairs = operands.flatMap((left) =>
    (operator === "*" ? range(2, 9) : operands).map((right) => ({ left, operator, right })),
  );
  return pairs.filter(({ left, right }) =>
    operator === "-" ? right < left : operator === "+" || left > 1,
  );
}

test.each([
  ["+", 1],
  ["-", 1],
  ["*", 1],
  ["+", 2],
  ["-", 2],
  ["*", 2],
  ["*", 3],
])("the pools of %s at level %i hold each sum once, under its own kind", (operator, level) => {
  const sums = everySum(operator, level);
  for (const kind of REGROUPING_KINDS) {
    const pool = questionPool({ operator, level, kinds: [kind] });
    const held = Array.from({ length: pool.size }, (_, index) => questionText(pool.at(index)));
    expect(held.sort().join()).toBe(
      sums
        .filter((sum) => regroupingOf(sum) === kind)
        .map(questionText)
        .sort()
        .join(),
    );
  }
  expect(sums.filter((sum) => needsRegrouping(sum) === (regroupingOf(sum) === "none"))).toEqual([]);
});

test("large pools have the sizes that a little combinatorics gives", () => {
  const size = (operator, kinds, tables) =>
    questionPool({ operator, level: 5, kinds, tables }).size;
  expect(size("+", REGROUPING_KINDS)).toBe(90_000 ** 2);
  expect(size("-", REGROUPING_KINDS)).toBe((90_000 * 89_999) / 2);
  expect(size("+", ["none"])).toBe(36 * 55 ** 4);
  // A 1, and then four digits that are 0 or 1.
  expect(size("*", ["none"], [9])).toBe(16);
});

test("one in 25 level 3 subtractions borrows from a zero", () => {
  const { size } = questionPool({ operator: "-", level: 3, kinds: ["across-zero"] });
  // The top tens digit is 0: 36 ways for the hundreds, 10 for the lower tens, 45 for the ones.
  expect(size).toBe(36 * 10 * 45);
  expect(size / ((900 * 899) / 2)).toBeCloseTo(0.04, 3);
});

test("different questions are drawn, up to the whole pool", () => {
  const pool = questionPool({ operator: "-", level: 1, kinds: ["none"] });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 36 }), fc.nat(), (count, seed) => {
      expect(
        new Set(drawDifferent(pool, count, createGenerator(seed)).map(questionText)).size,
      ).toBe(count);
    }),
  );
});
