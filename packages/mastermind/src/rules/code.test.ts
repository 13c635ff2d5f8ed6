import { createGenerator } from "@reckoner/randomness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCode, parseGuess, randomCode } from "./code.ts";
import { countCodes, HOUSE, parseVariant, VARIANTS, variantOf } from "./variant.ts";
import { anyVariant } from "./variants.fixture.ts";

test("the variants have their known numbers of codes", () => {
  expect(VARIANTS.map(countCodes)).toEqual([360, 1296, 32768, 5040]);
});

test("resizing takes colours and digits in order", () => {
  expect(variantOf("classic", { colours: 10 }).colours).toBe("RGBYOPCMTS");
  expect(variantOf("bulls-and-cows", { pegs: 3, colours: 5 }).colours).toBe("01234");
});

test.each([
  ["house", { pegs: 5, colours: 4 }, "too-few-colours"],
  ["classic", { pegs: 7 }, "out-of-range"],
  ["classic", { colours: 2.5 }, "out-of-range"],
  ["grand", {}, "no-such-variant"],
])("%s at %j is refused as %s", (name, size, code) => {
  expect(parseVariant(name, size).problem.code).toBe(code);
});

test.each(["rgby", " R G B Y ", "r,g,b,y", "ＲＧＢＹ"])("%j is the guess RGBY", (text) => {
  expect(parseGuess(text).value).toBe("RGBY");
});

test("a repeat is refused only where the variant forbids it", () => {
  expect(parseGuess("RRGB").ok).toBe(true);
  expect(parseCode("RRGB", variantOf("classic")).ok).toBe(true);
  expect(parseCode("RRGB").problem.message).toBe(
    "R is used more than once, and a house code may not repeat a colour.",
  );
  expect(parseGuess("1231", variantOf("bulls-and-cows")).problem.message).toBe(
    "1 is used more than once, and a bulls-and-cows guess may not repeat a digit.",
  );
});

test("a random code obeys its variant", () => {
  fc.assert(
    fc.property(anyVariant(), fc.nat(), (variant, seed) => {
      expect(parseCode(randomCode(variant, createGenerator(seed)), variant).ok).toBe(true);
    }),
  );
});

test("the 360 house codes are hidden equally often", () => {
  const generator = createGenerator(1);
  const drawn = Array.from({ length: 18_000 }, () => randomCode(HOUSE, generator)).sort();
  const counts = [...new Set(drawn)].map(
    (code) => drawn.lastIndexOf(code) - drawn.indexOf(code) + 1,
  );
  expect(counts).toHaveLength(360);
  // Chi-squared with 359 degrees of freedom passes 448 once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0)).toBeLessThan(448);
});
