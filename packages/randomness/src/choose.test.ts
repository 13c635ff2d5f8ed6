import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, shuffle } from "./choose.ts";
import { createGenerator } from "./generator.ts";

// Seed 42's first words are 0.414, 0.970, 0.004 and 0.540 of 2^32.
test("a seed always gives the same pick and the same order", () => {
  expect(pick([..."ABCDE"], 42)).toBe("C");
  // From the last place down, the swaps are with places 2, 3, 0 and 1.
  expect(shuffle([..."ABCDE"], 42).join("")).toBe("EBADC");
});

test("shuffling keeps every item and leaves the original alone", () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.nat(), (items, seed) => {
      expect(shuffle(Object.freeze(items), seed).toSorted()).toEqual(items.toSorted());
    }),
  );
});

test("all 24 orders of four items are equally likely", () => {
  const generator = createGenerator(1);
  const counts = new Map();
  for (let round = 0; round < 24_000; round++) {
    const order = shuffle([..."ABCD"], generator).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // Four standard deviations are 124.
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(124);
});

test("there is nothing to pick from an empty list", () => {
  expect(() => pick([])).toThrow(RangeError);
});
