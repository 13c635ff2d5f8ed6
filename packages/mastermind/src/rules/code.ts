import type { RandomGenerator } from "@reckoner/randomness";
import { accept, plainTyping, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { colourNoun, HOUSE, type Variant } from "./variant.ts";

/** Reads a code that could be hidden. Letter case, spaces and commas do not matter. */
export function parseCode(text: string, variant: Variant = HOUSE): Checked<string> {
  return parseRow(text, variant, "code");
}

/** Reads a guess. Letter case, spaces and commas do not matter. */
export function parseGuess(text: string, variant: Variant = HOUSE): Checked<string> {
  return parseRow(text, variant, "guess");
}

/** A game ends with the guess that breaks the code, so none may follow it. */
export function checkGuessesPlayed(
  code: string,
  guesses: readonly string[],
): Checked<readonly string[]> {
  const needed = guesses.indexOf(code) + 1;
  if (needed === 0 || needed === guesses.length) return accept(guesses);
  const message = `Guess ${needed} breaks the code ${code}. Leave out the guesses after it.`;
  return refuse("guess-after-win", message);
}

/** One of the variant's codes, each equally likely. */
export function randomCode(variant: Variant, generator: RandomGenerator): string {
  let available = variant.colours;
  let code = "";
  while (code.length < variant.pegs) {
    const colour = available.charAt(generator.integer(0, available.length - 1));
    code += colour;
    if (!variant.codeRepeats) available = available.replace(colour, "");
  }
  return code;
}

function parseRow(text: string, variant: Variant, kind: "code" | "guess"): Checked<string> {
  const pegs = [...plainTyping(text).toUpperCase().replace(/[ ,]/g, "")];
  const noun = colourNoun(variant);
  const choices = [...variant.colours].join(" ");

  if (pegs.length === 0) {
    return refuse("empty", `Please enter ${variant.pegs} ${noun}s from ${choices}.`);
  }
  const stranger = pegs.find((peg) => !variant.colours.includes(peg));
  if (stranger !== undefined) {
    return refuse("wrong-colour", `${quote(stranger)} is not one of the ${noun}s ${choices}.`);
  }
  if (pegs.length !== variant.pegs) {
    return refuse("wrong-length", `A ${kind} has ${variant.pegs} ${noun}s, not ${pegs.length}.`);
  }
  const mayRepeat = kind === "code" ? variant.codeRepeats : variant.guessRepeats;
  const repeated = pegs.find((peg, place) => pegs.indexOf(peg) < place);
  if (repeated !== undefined && !mayRepeat) {
    const rule = `a ${variant.name} ${kind} may not repeat a ${noun}`;
    return refuse("repeated-colour", `${repeated} is used more than once, and ${rule}.`);
  }
  return accept(pegs.join(""));
}
