import fc from "fast-check";
import { expect, test } from "vitest";
import { parseClue } from "../rules/clue.ts";
import { pinsFor } from "../rules/pins.ts";
import { HOUSE, variantOf } from "../rules/variant.ts";
import { anyRow } from "../rules/variants.fixture.ts";
import { candidatesAfter } from "./plain-solver.fixture.ts";
import { conflictingClues, solve } from "./solve.ts";

const read = (text, variant) => text.split(" ").map((clue) => parseClue(clue, variant).value);

test("the codes left are those that fit every clue", () => {
  const clues = read("BORY=WWB YBOG=BB");
  const codes = candidatesAfter(clues, HOUSE);
  expect(codes).toContain("YBRP");
  expect(solve(clues).value).toMatchObject({ candidates: codes.length, codes, method: "optimal" });
});

test("the best house opening is one that cannot be the code", () => {
  expect(solve([]).value).toMatchObject({ candidates: 360, guess: "RRGB", possible: false });
  expect(solve([]).value.codes).toHaveLength(100);
});

test("other games go by expected size, and the very largest positions by the first code", () => {
  expect(solve([], variantOf("bulls-and-cows")).value.method).toBe("expected-size");
  const largest = variantOf("classic", { pegs: 6, colours: 10 });
  const advice = solve(read("RRGGBY=WW OOPCMR=WW", largest), largest).value;
  expect(advice).toMatchObject({ method: "simple", guess: advice.codes[0] });
});

test.each([
  ["RGBY=WBBB", "No code fits RGBY=WBBB."],
  ["RRRR=B BORY=WWB GGGG=- RRRR=-", "No code fits both RRRR=B and RRRR=-."],
  ["RRRR=- YOPB=WW GGGG=- BBBB=-", "No code fits"],
])("%s is refused by name", (text, message) => {
  const { problem } = solve(read(text));
  expect(problem).toEqual({ code: "conflicting-clues", message: expect.stringContaining(message) });
});

test("every clue named in a conflict is needed for it", () => {
  const anyClue = fc
    .tuple(anyRow(HOUSE, false), anyRow(HOUSE, true))
    .map(([code, guess]) => ({ guess, pins: pinsFor(code, guess) }));
  const agree = (clues) => candidatesAfter(clues, HOUSE).length > 0;
  fc.assert(
    fc.property(fc.array(anyClue, { minLength: 2, maxLength: 6 }), (clues) => {
      const culprits = conflictingClues(clues);
      expect(culprits.length === 0).toBe(agree(clues));
      expect(agree(culprits)).toBe(agree(clues));
      for (const index of culprits.keys()) expect(agree(culprits.toSpliced(index, 1))).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("a clue that could not have been parsed is a caller's mistake", () => {
  expect(() => solve([{ guess: "RGB", pins: { white: 0, black: 0 } }])).toThrow(RangeError);
  expect(() => solve([{ guess: "RGBY", pins: { white: 3, black: 2 } }])).toThrow(RangeError);
});
