import { runInsurance } from "@reckoner/insurance";
import { runInTerminal } from "@reckoner/io-node";
import { type LedgerFlags, ledgerToWrite } from "./ledger-file.ts";

export function menu(flags: LedgerFlags & { readonly resume?: boolean }): Promise<void> {
  const file = ledgerToWrite(flags);
  return runInTerminal((terminal) => runInsurance(terminal, file, flags));
}
