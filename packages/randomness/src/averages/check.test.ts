import { scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGenerator } from "../generator.ts";
import { checkRandomness, getRandomAverage, getRandomNumber } from "./check.ts";
import { formatPlaces, roundFraction } from "./rounding.ts";

/** A generator that deals the given numbers in turn. */
const dealing = (numbers) => ({ integer: () => numbers.shift() });

test("getRandomNumber reaches both bounds and nothing outside them", () => {
  const generator = createGenerator(1);
  const seen = new Set(Array.from({ length: 200 }, () => getRandomNumber(-2, 2, generator)));
  expect(seen).toEqual(new Set([-2, -1, 0, 1, 2]));
  expect(getRandomNumber(7, 7)).toBe(7);
});

test("getRandomAverage averages the seed's numbers", () => {
  expect(getRandomAverage(1, 20, 4, 42)).toBe((9 + 20 + 1 + 11) / 4);
});

test("no digit is lost when the total passes 2^53", () => {
  const top = Number.MAX_SAFE_INTEGER;
  expect(getRandomAverage(top, top, 1000)).toBe(top);
  expect(checkRandomness(top - 1, top, 3, 2, dealing([top, top, top - 1])).message).toBe(
    "Average of 3 random numbers, 9007199254740990.67 is different from average of 9007199254740990 and 9007199254740991, 9007199254740990.50",
  );
});

test.each([
  [1045n, 100n, 1, "10.5"],
  [-1045n, 100n, 1, "-10.5"],
  [1005n, 1000n, 2, "1.01"],
  [21n, 2n, 0, "11"],
  [-1n, 100n, 1, "0.0"],
  [-1n, 20n, 1, "-0.1"],
  [2n, 3n, 15, "0.666666666666667"],
  [7n, 1n, 3, "7.000"],
])("%s/%s to %s places is %s", (numerator, denominator, places, text) => {
  expect(formatPlaces(roundFraction(numerator, denominator, places), places)).toBe(text);
});

test("rounding moves a fraction by at most half a unit, and a half away from zero", () => {
  const size = (value) => (value < 0n ? -value : value);
  fc.assert(
    fc.property(fc.bigInt(), fc.bigInt(1n, 40n), fc.nat(15), (numerator, denominator, places) => {
      const exact = numerator * 10n ** BigInt(places);
      const rounded = roundFraction(numerator, denominator, places) * denominator;
      const twiceTheMove = 2n * size(rounded - exact);
      expect(twiceTheMove).toBeLessThanOrEqual(denominator);
      if (twiceTheMove === denominator) expect(size(rounded)).toBeGreaterThan(size(exact));
    }),
    {
      examples: [
        [1n, 2n, 0],
        [-1n, 2n, 0],
      ],
    },
  );
});

test("checkRandomness returns both rounded averages, and shows its message on a terminal", () => {
  const terminal = scriptedTerminal([]);
  const message = "Average of 4 random numbers, 10.3 is different from average of 1 and 20, 10.5";
  const result = { average: 10.3, midpoint: 10.5, same: false, message };
  expect(checkRandomness(1, 20, 4, 1, terminal, 42)).toEqual(result);
  expect(terminal.transcript).toEqual([message]);
  expect(checkRandomness(1, 20, 4, 1, 42)).toEqual(result);
  expect(checkRandomness(1, 20, 4, 1, undefined, 42)).toEqual(result);
});

test("a small negative average is 0, never -0", () => {
  const { average, same } = checkRandomness(-1, 1, 3, 0, dealing([-1, 0, 0]));
  expect({ average, same }).toEqual({ average: 0, same: true });
});

test.each([
  [1, 20, 0, 1],
  [1, 20, 1.5, 1],
  [1, 20, 1e9, 1],
  [1, 20, 10, 16],
  [1, 20, 10, -1],
  [20, 1, 10, 1],
])("checkRandomness(%s, %s, %s, %s) is the caller's mistake", (...args) => {
  expect(() => checkRandomness(...args)).toThrow(RangeError);
});
