import { askUntilValid, type Line, orAtEndOfInput, type Terminal, toned } from "@reckoner/io";
import { accept, parseWholeNumber } from "@reckoner/values";
import type { Checked } from "../problems.ts";

/** Reads what a pupil typed as an answer. It may be negative, or have commas. */
export function parseAnswer(text: string): Checked<number> {
  return parseWholeNumber(text);
}

/** Asks until a whole number is typed, so that a slip of the finger is never a wrong answer. */
export function askForAnswer(terminal: Terminal, question: string): Promise<number> {
  return askUntilValid(terminal, question, parseAnswer);
}

export function verdict(given: number, answer: number): Line {
  if (given === answer) return toned("good", "Correct!");
  return toned("bad", `Incorrect, the answer is ${answer}.`);
}

/** Where a pupil may stop at any question: resolves to nothing for `q`, or at the end of input. */
export function askOrStop(terminal: Terminal, question: string): Promise<number | undefined> {
  const asked = askUntilValid<number | undefined>(terminal, question, (text) =>
    /^(q|quit|stop|exit)$/i.test(text) ? accept(undefined) : parseAnswer(text),
  );
  return orAtEndOfInput(asked, undefined);
}
