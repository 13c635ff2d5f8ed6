import { askUntilValid, orAtEndOfInput, type Terminal, toned } from "@reckoner/io";
import { createGenerator } from "../generator.ts";
import type { Seed } from "../seed.ts";
import { parseCount, parsePrecision, parseRange } from "./answers.ts";
import { checkRandomness } from "./check.ts";

export interface RandomnessOptions {
  /** Repeats the same random numbers. */
  readonly seed?: Seed;
}

/** The randomness check: compares averages of random numbers with the middle of their range. */
export async function runRandomness(
  terminal: Terminal,
  options: RandomnessOptions = {},
): Promise<void> {
  const generator = createGenerator(options.seed);

  const { min, max } = await askUntilValid(
    terminal,
    "Enter the minimum value and maximum values, separated by a space: ",
    parseRange,
  );
  const precision = await askUntilValid(
    terminal,
    "Enter number of digits precision after decimal point: ",
    parsePrecision,
  );

  let count = await askForCount(terminal);
  while (count > 0) {
    const { same, message } = checkRandomness(min, max, count, precision, generator);
    terminal.say(same ? toned("good", message) : message);
    count = await askForCount(terminal);
  }
  terminal.say("Application ended");
}

/** The user may stop here, so the end of input counts as a 0. */
function askForCount(terminal: Terminal): Promise<number> {
  const answer = askUntilValid(terminal, "Enter number of random numbers to test: ", parseCount);
  return orAtEndOfInput(answer, 0);
}
