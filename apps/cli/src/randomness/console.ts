import { runInTerminal } from "@reckoner/io-node";
import { type RandomnessOptions, runRandomness } from "@reckoner/randomness";

export function play(options: RandomnessOptions): Promise<void> {
  return runInTerminal((terminal) => runRandomness(terminal, options));
}
