import { orThrow } from "@reckoner/values";
import { expect, test } from "vitest";
import { checkRandomness } from "../averages/check.ts";
import { createGenerator } from "../generator.ts";
import { parseExperiment, runExperiment, settle } from "./experiment.ts";

const TYPED = { min: "1", max: "20", count: "100", precision: "1", seed: "42", runs: "100" };
const experiment = (changes = {}) => orThrow(parseExperiment({ ...TYPED, ...changes }));
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

test("the runs are those of the check itself, from the same seed", () => {
  const generator = createGenerator(42);
  const checks = Array.from({ length: 100 }, () => checkRandomness(1, 20, 100, 1, generator));
  const { runs, latest, timesSame } = runExperiment(experiment());

  expect(runs.map(({ same }) => same)).toEqual(checks.map(({ same }) => same));
  expect(latest).toEqual(checks.at(-1));
  expect(timesSame).toBe(checks.filter(({ same }) => same).length);
});

test("two dice pile up as the 36 ways to roll them say", () => {
  const { piles, centre, chanceOfSame } = runExperiment(
    experiment({ max: "6", count: "2", runs: "36" }),
  );
  expect(piles.map(({ average }) => average * 2)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(piles.map(({ expected }) => Math.round(expected * 1e6) / 1e6)).toEqual([
    1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1,
  ]);
  expect(centre).toBe(5);
  expect(chanceOfSame).toBeCloseTo(1 / 6, 9);
});

test.each([{}, { min: "-1000000000", max: "1000000000" }, { max: "2", count: "1" }])(
  "the piles hold every run, observed and expected, with %j",
  (changes) => {
    const { piles } = runExperiment(experiment(changes));
    expect(total(piles.map(({ observed }) => observed))).toBe(100);
    expect(total(piles.map(({ expected }) => expected))).toBeCloseTo(100, 2);
  },
);

test.each([
  ["min", "x"],
  ["max", "0"],
  ["count", "0"],
  ["precision", "-1"],
  ["seed", "1.5"],
  ["runs", "1001"],
])("a bad %s is refused by name", (field, text) => {
  expect(parseExperiment({ ...TYPED, [field]: text })).toMatchObject({ problem: { field } });
});

test("the settling average is that of the stream so far, in a band that narrows", () => {
  const generator = createGenerator(7);
  const rolls = Array.from({ length: 100 }, () => generator.integer(1, 6));
  const { midpoint, points } = settle({ min: 1, max: 6, seed: 7n });
  const point = points.find(({ count }) => count === 100);

  expect(midpoint).toBe(3.5);
  expect(point.average).toBe(total(rolls) / 100);
  // A die's variance is 35/12.
  expect(point.high - midpoint).toBeCloseTo(1.96 * Math.sqrt(35 / 12 / 100), 9);
});
