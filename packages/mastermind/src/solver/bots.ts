import { createGenerator } from "@reckoner/randomness";
import type { BotView } from "../adviser.ts";
import { guessForPoints } from "./points-search.ts";
import { positionAfter } from "./position.ts";
import { adviceMethod } from "./reach.ts";
import { packRow, type Row, unpackRow } from "./rows.ts";
import { bestGuessAt } from "./search.ts";

/** A computer player's guess. The same view always gives the same guess. */
export function botGuess(view: BotView): string {
  return unpackRow(view.level === "easy" ? carelessGuess(view) : carefulGuess(view), view.variant);
}

/** Any code not yet tried that fits the clues, with one of them overlooked as people do. */
function carelessGuess({ clues, variant, seed }: BotView): Row {
  const generator = createGenerator(seed);
  const overlooked = clues.length > 1 ? generator.integer(0, clues.length - 1) : undefined;
  const heeded = clues.filter((_, index) => index !== overlooked);
  const tried = clues.map((clue) => packRow(clue.guess, variant));
  const choices = positionAfter(heeded, variant).candidates.filter((row) => !tried.includes(row));
  return choices[generator.integer(0, choices.length - 1)] ?? 0;
}

function carefulGuess({ level, clues, variant, records, scores }: BotView): Row {
  const position = positionAfter(clues, variant);
  if (position.candidates.length === 0) throw new RangeError("No code fits the clues.");
  if (level === "perfect") return guessForPoints(position, records, scores.length);
  return bestGuessAt(position, adviceMethod(position));
}
