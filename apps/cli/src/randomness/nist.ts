import { testBitsInFile } from "@reckoner/randomness/batteries";
import { describeBits } from "@reckoner/randomness/text";
import { printResult } from "../shell/output.ts";
import { startProgress } from "../shell/progress.ts";
import { alphaFrom, fileOrPipe, setStatus, type VerdictFlags } from "./verdict.ts";

interface NistFlags extends VerdictFlags {
  readonly bits?: number;
  readonly streams: number;
  readonly stsConstants?: boolean;
}

export async function nist(path: string | undefined, flags: NistFlags): Promise<void> {
  const options = { ...flags, alpha: alphaFrom(flags) };
  const file = await fileOrPipe(path);
  const progress = startProgress("Testing streams");
  const report = await testBitsInFile({ bytes: file.read(), size: file.size }, options, (done) =>
    progress.update(done, flags.streams),
  ).finally(progress.finish);
  printResult(report, describeBits, flags);
  setStatus(report.verdict, flags);
}
