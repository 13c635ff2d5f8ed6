import { expect, test } from "vitest";
import { kolmogorovTail } from "./kolmogorov.ts";
import { CHI_SQUARE_TAILS, ERFC } from "./tails.fixture.ts";
import { chiSquareTail, logChoose, normalBelow } from "./tails.ts";

const errorOf = (actual, expected) => Math.abs(actual / expected - 1);

test("chi-square tails are right to eight figures, however many degrees of freedom", () => {
  for (const [freedom, statistic, p] of CHI_SQUARE_TAILS) {
    expect(errorOf(chiSquareTail(statistic, freedom), p), `${freedom}, ${statistic}`).toBeLessThan(
      1e-8,
    );
  }
});

test("normal tails are right to twelve figures, however far out", () => {
  for (const [x, erfc] of ERFC) {
    expect(errorOf(2 * normalBelow(-x * Math.SQRT2), erfc), `${x}`).toBeLessThan(1e-12);
  }
});

test("the ends of the scale are exact", () => {
  expect([0, -1e-9, Number.POSITIVE_INFINITY].map((x) => chiSquareTail(x, 3))).toEqual([1, 1, 0]);
});

test("there are 2,598,960 hands of poker", () => {
  expect(Math.exp(logChoose(52, 5))).toBeCloseTo(2_598_960, 4);
});

// From SciPy's kstwo.sf.
test.each([
  [5, 0.26, 0.81234688],
  [5, 0.7, 0.00556],
  [10, 0.45, 0.02289181031],
  [20, 0.1, 0.9762550946],
  [100, 0.08, 0.5182193645],
  [100, 0.2, 0.0005551927328],
  [100, 0.3, 1.771986989e-8],
  [140, 0.05, 0.8576480298],
  [1000, 0.04, 0.07933956059],
  [1000, 0.08, 5.154189385e-6],
  [5000, 0.02, 0.03613941395],
  [100000, 0.006, 0.00148714893],
])("%i fractions stray by %f with the chance %f", (count, distance, p) => {
  expect(errorOf(kolmogorovTail(distance, count), p)).toBeLessThan(count <= 140 ? 1e-8 : 1e-3);
});
