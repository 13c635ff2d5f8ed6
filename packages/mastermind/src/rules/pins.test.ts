import fc from "fast-check";
import { expect, test } from "vitest";
import { formatClue, parseClue } from "./clue.ts";
import { formatPins, parsePins, pinsFor } from "./pins.ts";
import { pointsFor, recordsAfter } from "./points.ts";
import { anyPlay } from "./variants.fixture.ts";

test.each([
  ["YBRP", "BORY", "WWB"],
  ["YBRP", "YBOG", "BB"],
  ["YBRP", "YBPR", "WWBB"],
  ["YBRP", "GGOO", "no pins"],
  ["YBRP", "RRRR", "B"],
  ["YBRP", "RRGG", "W"],
  ["RRGG", "GRRR", "WWB"],
  ["1234", "4321", "WWWW"],
])("the code %s answers %s with %s", (code, guess, pins) => {
  expect(formatPins(pinsFor(code, guess))).toBe(pins);
});

test("pins agree with crossing pegs off one by one, whichever row is hidden", () => {
  fc.assert(
    fc.property(anyPlay(), ({ code, guesses: [guess] }) => {
      const left = [...code].filter((peg, place) => peg !== guess[place]);
      const black = code.length - left.length;
      for (const peg of [...guess].filter((peg, place) => peg !== code[place])) {
        if (left.includes(peg)) left.splice(left.indexOf(peg), 1);
      }
      const expected = { black, white: code.length - black - left.length };
      expect(pinsFor(code, guess)).toEqual(expected);
      expect(pinsFor(guess, code)).toEqual(expected);
    }),
  );
});

test("rows of different lengths are a caller's mistake", () => {
  expect(() => pinsFor("RGBY", "RGB")).toThrow(RangeError);
});

test.each([
  [[2, 1], [0, 0], 7, [2, 1]],
  [[0, 2], [2, 1], 5, [2, 2]],
  [[2, 2], [2, 2], 0, [2, 2]],
  [[4, 0], [1, 3], 3, [4, 3]],
])("pins %j over the records %j score %i and leave %j", (earned, before, points, after) => {
  const pins = ([white, black]) => ({ white, black });
  expect(pointsFor(pins(earned), pins(before))).toBe(points);
  expect(recordsAfter(pins(earned), pins(before))).toEqual(pins(after));
});

test.each([
  ["bww", { white: 2, black: 1 }],
  [" W, B ", { white: 1, black: 1 }],
  ["–", { white: 0, black: 0 }],
  ["no pins", { white: 0, black: 0 }],
])("%j is read as pins", (text, value) => {
  expect(parsePins(text, 4)).toEqual({ ok: true, value });
});

test.each([
  ["BORY", "not-clue"],
  ["BORY=W=B", "not-clue"],
  ["BORY=", "not-pins"],
  ["BORY=2", "not-pins"],
  ["BORY=WWWWW", "too-many-pins"],
  ["BOR=W", "wrong-length"],
])("the clue %j is refused as %s", (text, code) => {
  expect(parseClue(text).problem.code).toBe(code);
});

test("a clue is read back as it was written", () => {
  fc.assert(
    fc.property(anyPlay(), ({ variant, code, guesses: [guess] }) => {
      const clue = { guess, pins: pinsFor(code, guess) };
      expect(parseClue(formatClue(clue).toLowerCase(), variant).value).toEqual(clue);
    }),
  );
});

test("any text is a clue that can be written again, or gets a printable reason", () => {
  const nearClue = fc.stringMatching(/^[RGBYop ]{3,5}=[WBwb-]{0,5}$/);
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), nearClue), (text) => {
      const clue = parseClue(text);
      if (clue.ok) expect(parseClue(formatClue(clue.value))).toEqual(clue);
      else expect(clue.problem.message).toMatch(/^\P{Cc}{10,160}$/u);
    }),
    { numRuns: 500 },
  );
});
