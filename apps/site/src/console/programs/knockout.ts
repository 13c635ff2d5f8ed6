import { runKnockout } from "@reckoner/arithmetic";
import type { Terminal } from "@reckoner/io";
import { parseSeed } from "@reckoner/randomness";
import { type FlagTexts, readFlag } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  return runKnockout(terminal, { seed: readFlag(flags, "seed", parseSeed) });
}
