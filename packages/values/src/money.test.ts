import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCents, formatDollars, MAX_DOLLARS, toCents, toDollars } from "./money.ts";

const anyCents = fc.integer({ min: -MAX_DOLLARS * 100, max: MAX_DOLLARS * 100 });

test("cents survive the trip through dollars", () => {
  fc.assert(
    fc.property(anyCents, (cents) => toCents(toDollars(cents)) === cents),
    { numRuns: 5000 },
  );
});

test.each([1.005, 0.1 + 0.2, Number.NaN, Number.POSITIVE_INFINITY, 1e300])(
  "toCents throws on %d",
  (dollars) => {
    expect(() => toCents(dollars)).toThrow(RangeError);
  },
);

test("toCents throws on text", () => {
  expect(() => toCents("5")).toThrow(TypeError);
});

test.each([
  [0, "0.00"],
  [-5, "-0.05"],
  [550_225, "5502.25"],
  [2n ** 64n + 1n, "184467440737095516.17"],
])("formatCents writes %s as %s", (cents, text) => {
  expect(formatCents(cents)).toBe(text);
});

test("formatDollars shows cents when there are any", () => {
  expect([1_200_000, 5502.25, -9.5, -0.001].map((dollars) => formatDollars(dollars))).toEqual([
    "$1,200,000",
    "$5,502.25",
    "-$9.50",
    "$0",
  ]);
});

test("formatDollars agrees with Intl", () => {
  const intl = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
  fc.assert(
    fc.property(anyCents, (cents) => {
      expect(formatDollars(cents / 100, "always")).toBe(intl.format(cents / 100));
    }),
  );
});
