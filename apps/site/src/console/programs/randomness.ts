import type { Terminal } from "@reckoner/io";
import { runRandomness } from "@reckoner/randomness";
import { parseSeed } from "@reckoner/randomness/internal";
import { type FlagTexts, readFlag } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  return runRandomness(terminal, { seed: readFlag(flags, "seed", parseSeed) });
}
