import fc from "fast-check";
import { expect, test } from "vitest";
import { pinsFor } from "../rules/pins.ts";
import { countGuesses } from "../rules/variant.ts";
import { anyPlay, anyVariant } from "../rules/variants.fixture.ts";
import { pinsOf, split } from "./answers.ts";
import { candidatesAfter, plainBestGuess } from "./plain-solver.fixture.ts";
import { positionAfter } from "./position.ts";
import { packRow, unpackRow } from "./rows.ts";
import { bestGuessAt } from "./search.ts";

/** Clues from the start of a game that has at most so many guesses to choose from. */
function anyPosition(mostGuesses) {
  const variants = anyVariant().filter((variant) => countGuesses(variant) <= mostGuesses);
  return anyPlay(variants, 3).map(({ variant, code, guesses }) => {
    const clues = guesses.map((guess) => ({ guess, pins: pinsFor(code, guess) }));
    return { variant, clues, candidates: candidatesAfter(clues, variant) };
  });
}

function agreesWithPlainSearch(method) {
  return ({ variant, clues, candidates }) => {
    const best = unpackRow(bestGuessAt(positionAfter(clues, variant), method), variant);
    expect(best).toBe(plainBestGuess(method, candidates, variant));
  };
}

test("packed rows earn the same pins as strings", () => {
  fc.assert(
    fc.property(anyPlay(), ({ variant, code, guesses: [guess] }) => {
      const [part] = split(
        Int32Array.of(packRow(code, variant)),
        packRow(guess, variant),
        variant.pegs,
      );
      expect(pinsOf(part.answer)).toEqual(pinsFor(code, guess));
      expect(unpackRow(part.codes[0], variant)).toBe(code);
    }),
  );
});

test.each(["knuth", "expected-size", "entropy", "most-parts"])(
  "%s picks the same guess as rating every guess in full",
  (method) => {
    const positions = anyPosition(750).filter(({ candidates }) => candidates.length > 2);
    fc.assert(fc.property(positions, agreesWithPlainSearch(method)), { numRuns: 25 });
  },
);

test("optimal picks the same guess as trying everything", () => {
  const positions = anyPosition(130).filter(
    ({ candidates: { length } }) => length > 2 && length < 8,
  );
  fc.assert(fc.property(positions, agreesWithPlainSearch("optimal")), { numRuns: 12 });
});
