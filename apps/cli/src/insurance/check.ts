import { checkLedger, type LedgerCheck } from "@reckoner/insurance";
import { type Line, toned } from "@reckoner/io";
import { inputFile } from "@reckoner/io-node";
import { describeProblem, formatCount, plural } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import type { LedgerFlags } from "./ledger-file.ts";
import { ledgerSource, nameOf } from "./reading.ts";

export async function check(flags: LedgerFlags): Promise<void> {
  // A file that is not there has no problems, but is hardly sound.
  await inputFile(flags.file);
  const result = await checkLedger(await ledgerSource(flags));
  printResult(result, () => describe(result, nameOf(flags)), flags);
  if (result.problems.length > 0) process.exitCode = 1;
}

function describe({ claims, voided, problems }: LedgerCheck, fileName: string): Line[] {
  const held = `${plural(claims, "live claim")}, ${formatCount(voided)} voided.`;
  if (problems.length === 0) return [[toned("good", `No problems in ${fileName}`), `: ${held}`]];
  return [
    ...problems.map((problem) => describeProblem(problem, fileName)),
    [toned("bad", `${plural(problems.length, "problem")} in ${fileName}`), `: ${held}`],
  ];
}
