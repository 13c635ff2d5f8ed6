import { runInTerminal, textFile } from "@reckoner/io-node";
import { parseCode, runMastermind } from "@reckoner/mastermind";
import { orUsageError } from "../shell/errors.ts";

interface PlayFlags {
  readonly results: string;
  readonly code?: string;
  readonly rotate?: boolean;
  readonly seed?: bigint;
}

export async function play(flags: PlayFlags): Promise<void> {
  if (flags.code !== undefined) orUsageError(parseCode(flags.code));
  await runInTerminal((terminal) => runMastermind(terminal, textFile(flags.results), flags));
}
