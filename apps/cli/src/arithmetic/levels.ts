import { type LevelsOptions, runLevels } from "@reckoner/arithmetic";
import { runInTerminal } from "@reckoner/io-node";

export function levels(flags: LevelsOptions): Promise<void> {
  return runInTerminal((terminal) => runLevels(terminal, flags));
}
