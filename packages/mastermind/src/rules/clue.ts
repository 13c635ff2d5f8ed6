import { accept, plainTyping, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { parseGuess } from "./code.ts";
import { formatPins, type Pins, parsePins, pinsFor } from "./pins.ts";
import { HOUSE, type Variant } from "./variant.ts";

/** A guess and the pins that it earned. */
export interface Clue {
  readonly guess: string;
  readonly pins: Pins;
}

const MOST_CLUES = 100;

/** Reads `BORY=WWB`, or `BORY=-` for no pins. */
export function parseClue(text: string, variant: Variant = HOUSE): Checked<Clue> {
  const [guessText = "", pinsText, ...more] = plainTyping(text).split("=");
  if (pinsText === undefined || more.length > 0) {
    const example = `${variant.colours.repeat(variant.pegs).slice(0, variant.pegs)}=WB`;
    return refuse("not-clue", `${quote(text)} is not a clue. Write GUESS=PINS, as in ${example}.`);
  }
  const guess = parseGuess(guessText, variant);
  if (!guess.ok) return guess;
  const pins = parsePins(pinsText, variant.pegs);
  return pins.ok ? accept({ guess: guess.value, pins: pins.value }) : pins;
}

/** Reads clues that are separated by spaces. */
export function parseClues(text: string, variant: Variant = HOUSE): Checked<Clue[]> {
  const words = text.split(/\s+/).filter((word) => word !== "");
  if (words.length > MOST_CLUES)
    return refuse("too-many-clues", `Give at most ${MOST_CLUES} clues.`);
  const clues: Clue[] = [];
  for (const word of words) {
    const clue = parseClue(word, variant);
    if (!clue.ok) return clue;
    clues.push(clue.value);
  }
  return accept(clues);
}

export function formatClue({ guess, pins }: Clue): string {
  return `${guess}=${pins.white + pins.black === 0 ? "-" : formatPins(pins)}`;
}

/** Whether the clue would have been given if this were the code. */
export function fitsClue(code: string, clue: Clue): boolean {
  const { white, black } = pinsFor(code, clue.guess);
  return white === clue.pins.white && black === clue.pins.black;
}
