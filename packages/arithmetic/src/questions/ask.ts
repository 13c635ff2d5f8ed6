import { askUntilValid, type Line, type Terminal, toned } from "@reckoner/io";
import { parseWholeNumber } from "@reckoner/values";

/** Asks until a whole number is typed, so that a slip of the finger is never a wrong answer. */
export function askForAnswer(terminal: Terminal, question: string): Promise<number> {
  return askUntilValid(terminal, question, parseWholeNumber);
}

export function verdict(given: number, answer: number): Line {
  if (given === answer) return toned("good", "Correct!");
  return toned("bad", `Incorrect, the answer is ${answer}.`);
}
