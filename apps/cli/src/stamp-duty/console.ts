import { runInTerminal } from "@reckoner/io-node";
import { runStampDuty } from "@reckoner/stamp-duty";
import { type IsoDate, singaporeDate } from "@reckoner/values";

export function runConsole(flags: { readonly date?: IsoDate }): Promise<void> {
  const date = flags.date ?? singaporeDate(Date.now());
  return runInTerminal((terminal) => runStampDuty(terminal, { date }));
}
