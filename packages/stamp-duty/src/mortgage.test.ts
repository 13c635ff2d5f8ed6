import { expect, test } from "vitest";
import { assessMortgage } from "./index.ts";

const date = "2025-04-01";

test.each([
  [1, 1],
  [499.99, 1],
  [500, 2],
  [124_999.99, 499],
  [125_000, 500],
  [100_000_000_000, 500],
])("a loan of $%d pays $%d, as its working shows", (loan, expected) => {
  const { duty, working } = assessMortgage({ loan, date }).value;
  expect(duty).toBe(expected);
  expect(Math.max(1, Math.floor(working[0].amount))).toBe(expected);
});

test("a loan of nothing is refused", () => {
  expect(assessMortgage({ loan: 0, date }).problem).toMatchObject({ field: "loan" });
});
