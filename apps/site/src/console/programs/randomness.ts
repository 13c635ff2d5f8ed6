import type { Terminal } from "@reckoner/io";
import { parseSeed, runRandomness } from "@reckoner/randomness";
import { type FlagTexts, readFlag } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  return runRandomness(terminal, { seed: readFlag(flags, "seed", parseSeed) });
}
