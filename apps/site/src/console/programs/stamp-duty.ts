import type { Terminal } from "@reckoner/io";
import { parseSigningDate, runStampDuty } from "@reckoner/stamp-duty";
import { singaporeDate } from "@reckoner/values";
import { type FlagTexts, readFlag } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  const date = readFlag(flags, "date", parseSigningDate) ?? singaporeDate(Date.now());
  return runStampDuty(terminal, { date });
}
