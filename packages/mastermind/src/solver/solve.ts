import { accept, listOf, refuse } from "@reckoner/values";
import type { Advice } from "../adviser.ts";
import type { Checked } from "../problems.ts";
import { type Clue, formatClue } from "../rules/clue.ts";
import { describeVariant, HOUSE, type Variant } from "../rules/variant.ts";
import { type Position, positionAfter, withClue } from "./position.ts";
import { adviceMethod } from "./reach.ts";
import { unpackRow } from "./rows.ts";
import { bestGuessAt } from "./search.ts";

const MOST_CODES_LISTED = 100;

/**
 * The codes that fit the clues, and the best next guess. If none fits, the problem has the code
 * `"conflicting-clues"` and names the clues at fault.
 */
export function solve(clues: readonly Clue[], variant: Variant = HOUSE): Checked<Advice> {
  const position = positionAfter(clues, variant);
  const { candidates } = position;
  if (candidates.length === 0) {
    return refuse("conflicting-clues", describeConflict(conflictingClues(clues, variant), variant));
  }
  const method = adviceMethod(position);
  const guess = bestGuessAt(position, method);
  return accept({
    candidates: candidates.length,
    codes: Array.from(candidates.subarray(0, MOST_CODES_LISTED), (row) => unpackRow(row, variant)),
    guess: unpackRow(guess, variant),
    possible: candidates.includes(guess),
    method,
  });
}

/**
 * Some of the clues that cannot all be right, though without any one of them they could. Empty if
 * a code fits all the clues.
 */
export function conflictingClues(clues: readonly Clue[], variant: Variant = HOUSE): Clue[] {
  const culprits: Clue[] = [];
  let position = positionAfter([], variant);
  // The clue that removes the last code is needed. Start again from it, until nothing more is.
  while (position.candidates.length > 0) {
    const culprit = lastStraw(position, clues);
    if (culprit === undefined) return [];
    culprits.unshift(culprit);
    position = withClue(position, culprit);
  }
  return culprits;
}

function lastStraw(start: Position, clues: readonly Clue[]): Clue | undefined {
  let position = start;
  for (const clue of clues) {
    position = withClue(position, clue);
    if (position.candidates.length === 0) return clue;
  }
  return undefined;
}

function describeConflict(clues: readonly Clue[], variant: Variant): string {
  const named = listOf(clues.map(formatClue));
  const rule = `The code is ${describeVariant(variant)}`;
  if (clues.length === 1) return `No code fits ${named}. ${rule}, so check those pins.`;
  return `No code fits ${clues.length === 2 ? "both" : "all of"} ${named}. ${rule}, so check their pins.`;
}
