import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfSame } from "./chance-of-same.ts";
import { roundFraction } from "./rounding.ts";

// By exact convolution.
test.each([
  [1, 20, 100, 1, 0.06899332430560957],
  [1, 6, 10, 1, 0.07269280597469897],
  [1, 6, 100, 1, 0.22989356853420215],
  [1, 20, 100, 0, 0.4612398815923284],
  [1, 20, 1000, 2, 0.02187224115210955],
])("%i to %i, %i numbers, %i places", (min, max, count, precision, chance) => {
  expect(chanceOfSame(min, max, count, precision)).toBeCloseTo(chance, 13);
});

function byConvolution(min, max, count, precision) {
  const span = max - min + 1;
  let chances = [1];
  for (let drawn = 0; drawn < count; drawn++) {
    const next = new Array(chances.length + span - 1).fill(0);
    for (const [total, chance] of chances.entries()) {
      for (let face = 0; face < span; face++) next[total + face] += chance / span;
    }
    chances = next;
  }
  const midpoint = roundFraction(BigInt(min + max), 2n, precision);
  const isSame = (total) =>
    roundFraction(BigInt(total + min * count), BigInt(count), precision) === midpoint;
  return chances.reduce((sum, chance, total) => sum + (isSame(total) ? chance : 0), 0);
}

test("agrees with adding up every total, on both sides of 0", () => {
  const settings = [
    fc.integer({ min: -9, max: 5 }),
    fc.nat(9),
    fc.integer({ min: 1, max: 90 }),
    fc.nat(3),
  ];
  const agrees = fc.property(...settings, (min, width, count, precision) => {
    const args = [min, min + width, count, precision];
    expect(chanceOfSame(...args)).toBeCloseTo(byConvolution(...args), 12);
  });
  fc.assert(agrees, { numRuns: 300 });
});

test("at the limits it meets the bell curve", () => {
  const [span, count] = [2 ** 53, 100_000_000];
  const deviation = span / Math.sqrt(12 * count);
  expect(chanceOfSame(0, span - 1, count, 0) * deviation * Math.sqrt(2 * Math.PI)).toBeCloseTo(
    1,
    6,
  );
});

test("an odd count of an even die can never land on the half", () => {
  expect(chanceOfSame(1, 6, 101, 3)).toBe(0);
});

test("a backwards range is the caller's mistake", () => {
  expect(() => chanceOfSame(6, 1, 10, 1)).toThrow(RangeError);
});
