import type { Terminal } from "@reckoner/io";
import { parseCode, runMastermind } from "@reckoner/mastermind";
import { parseSeed } from "@reckoner/randomness/internal";
import { consoleFile } from "../console-file.ts";
import { type FlagTexts, isOn, readFlag } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  return runMastermind(terminal, consoleFile("mastermind.txt"), {
    seed: readFlag(flags, "seed", parseSeed),
    code: readFlag(flags, "code", parseCode),
    rotate: isOn(flags, "rotate"),
  });
}
