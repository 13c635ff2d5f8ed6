import { summaryLines, summaryOf } from "@reckoner/insurance/internal";
import { printResult } from "../shell/output.ts";
import type { LedgerFlags } from "./ledger-file.ts";
import { openLedger } from "./reading.ts";

export async function summary(flags: LedgerFlags): Promise<void> {
  const { totals } = (await openLedger(flags)).survey;
  printResult(summaryOf(totals), () => summaryLines(totals), flags);
}
