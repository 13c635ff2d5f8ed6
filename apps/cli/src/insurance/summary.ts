import { printResult } from "../shell/output.ts";
import type { LedgerFlags } from "./ledger-file.ts";
import { ledgerToRead } from "./reading.ts";

export async function summary(flags: LedgerFlags): Promise<void> {
  const ledger = await ledgerToRead(flags);
  printResult(ledger.summary, ledger.summaryLines, flags);
}
