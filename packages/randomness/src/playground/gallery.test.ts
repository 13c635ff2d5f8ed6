import { expect, test } from "vitest";
import { tryEverySpecimen } from "./gallery.ts";

const trials = Object.fromEntries(tryEverySpecimen(200_000).map((trial) => [trial.id, trial]));

test("every flawed generator is caught, and the fair one is not", () => {
  const passing = Object.values(trials).filter(({ report }) => report.verdict !== "biased");
  expect(passing.map(({ id }) => id)).toEqual(["fair"]);
});

test("alternating values pass every averages check", () => {
  expect(trials.alternating.opening).toEqual([10, 11, 10, 11, 10, 11, 10, 11, 10, 11]);
  expect(trials.alternating.averagesPassed).toBe(100);
});

test("the picture of a generator that never repeats has an empty diagonal", () => {
  const diagonal = (id) => trials[id].afterTen.map((row, index) => row[index]);
  expect(Math.max(...diagonal("no-repeats"))).toBe(0);
  expect(Math.min(...diagonal("fair"))).toBeGreaterThan(0);
});
