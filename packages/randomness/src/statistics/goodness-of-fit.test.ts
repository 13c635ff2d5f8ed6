import { expect, test } from "vitest";
import { goodnessOfFit } from "./goodness-of-fit.ts";
import { logChoose } from "./tails.ts";

/** The exact chance that fair counts give a p-value of `alpha` or less, over every possible tally. */
function falseAlarms(total, chances, alpha, which) {
  function sumOver(counts, left, logChance) {
    const cell = counts.length;
    if (cell === chances.length - 1) {
      const isAlarm = goodnessOfFit([...counts, left], chances)[which] <= alpha;
      return isAlarm ? Math.exp(logChance + left * Math.log(chances[cell])) : 0;
    }
    let sum = 0;
    for (let count = 0; count <= left; count++) {
      const more = logChoose(left, count) + count * Math.log(chances[cell]);
      sum += sumOver([...counts, count], left - count, logChance + more);
    }
    return sum;
  }
  return sumOver([], total, 0);
}

test("Pearson's p-value cries wolf in small samples", () => {
  expect(falseAlarms(17, [0.5, 0.5], 0.01, "p")).toBeGreaterThan(0.012);
  expect(falseAlarms(50, [0.1, 0.9], 0.0001, "p")).toBeGreaterThan(0.0002);
});

test.each([
  { chances: [1 / 2, 1 / 2], from: 10, to: 120 },
  { chances: [0.1, 0.9], from: 50, to: 120 },
  { chances: [1 / 3, 1 / 3, 1 / 3], from: 15, to: 45 },
  { chances: [0.1, 0.3, 0.6], from: 50, to: 56 },
  { chances: [1 / 4, 1 / 4, 1 / 4, 1 / 4], from: 20, to: 26 },
])("the cautious one does not, for $chances", ({ chances, from, to }) => {
  for (let total = from; total <= to; total++) {
    for (const alpha of [0.01, 0.0001]) {
      expect(falseAlarms(total, chances, alpha, "cautiousP"), `${total}`).toBeLessThanOrEqual(
        alpha,
      );
    }
  }
});
