import fc from "fast-check";
import { parseVariant, VARIANTS } from "./variant.ts";

/** Any variant of any size up to the given one. */
export function anyVariant(mostPegs = 6, mostColours = 10) {
  return fc
    .tuple(
      fc.constantFrom(...VARIANTS),
      fc.integer({ min: 2, max: mostPegs }),
      fc.integer({ min: 2, max: mostColours }),
    )
    .map(([{ name }, pegs, colours]) => parseVariant(name, { pegs, colours }))
    .filter((variant) => variant.ok)
    .map((variant) => variant.value);
}

export function anyRow({ pegs, colours }, repeats) {
  const length = { minLength: pegs, maxLength: pegs };
  const list = repeats ? fc.array : fc.uniqueArray;
  return list(fc.constantFrom(...colours), length).map((row) => row.join(""));
}

/** A variant, a code, and some guesses at it. */
export function anyPlay(variants = anyVariant(), mostGuesses = 8) {
  return variants.chain((variant) =>
    fc.record({
      variant: fc.constant(variant),
      code: anyRow(variant, variant.codeRepeats),
      guesses: fc.array(anyRow(variant, variant.guessRepeats), {
        minLength: 1,
        maxLength: mostGuesses,
      }),
    }),
  );
}
