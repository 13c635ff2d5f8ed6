import { runInTerminal } from "@reckoner/io-node";
import { type IsoDate, runStampDuty } from "@reckoner/stamp-duty";
import { today } from "./inputs.ts";

export function runConsole({ date = today() }: { readonly date?: IsoDate }): Promise<void> {
  return runInTerminal((terminal) => runStampDuty(terminal, { date }));
}
