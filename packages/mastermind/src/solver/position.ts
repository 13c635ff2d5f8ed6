import { orThrow, requireWholeNumber } from "@reckoner/values";
import type { Clue } from "../rules/clue.ts";
import { parseGuess } from "../rules/code.ts";
import type { Variant } from "../rules/variant.ts";
import { answerAll, answerFrom } from "./answers.ts";
import { allCodes, packRow, type Rows } from "./rows.ts";
import { openingSymmetry, type Symmetry, symmetryAfter } from "./symmetry.ts";

/** What a code-breaker knows. */
export interface Position {
  readonly variant: Variant;
  /** The codes that fit every clue. */
  readonly candidates: Rows;
  readonly symmetry: Symmetry;
}

export function positionAfter(clues: readonly Clue[], variant: Variant): Position {
  const opening = { variant, candidates: allCodes(variant), symmetry: openingSymmetry(variant) };
  return clues.reduce(withClue, opening);
}

export function withClue({ variant, candidates, symmetry }: Position, clue: Clue): Position {
  const { white, black } = clue.pins;
  requireWholeNumber("Black pins", black, { min: 0, max: variant.pegs });
  requireWholeNumber("White pins", white, { min: 0, max: variant.pegs - black });
  const guess = packRow(orThrow(parseGuess(clue.guess, variant)), variant);

  const given = answerFrom(white + black, black);
  const answers = new Uint8Array(candidates.length);
  answerAll(candidates, guess, variant.pegs, answers);
  return {
    variant,
    candidates: candidates.filter((_, index) => answers[index] === given),
    symmetry: symmetryAfter(symmetry, guess),
  };
}
