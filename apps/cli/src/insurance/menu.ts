import { runInsurance } from "@reckoner/insurance";
import { runInTerminal } from "@reckoner/io-node";
import { withFlags } from "../shell/wording.ts";
import { type LedgerFlags, ledgerToWrite } from "./ledger-file.ts";

export function menu(flags: LedgerFlags & { readonly resume?: boolean }): Promise<void> {
  const file = ledgerToWrite(flags);
  return runInTerminal((terminal) =>
    runInsurance(terminal, file, {
      resume: flags.resume,
      onAssumption: (assumption) => terminal.warn(withFlags(assumption).message),
    }),
  );
}
