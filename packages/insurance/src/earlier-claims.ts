import type { Terminal, TextFile } from "@reckoner/io";
import { describeProblem, plural } from "@reckoner/values";
import { type Insurance, isPolicyType } from "./insurance.ts";
import { claimBatches } from "./ledger/read.ts";
import { surveyLedger } from "./ledger/survey.ts";
import { summaryOf } from "./summary.ts";

/** Before the first menu: includes the file's claims in `insurance`, or says that it leaves them out. */
export async function earlierClaims(
  insurance: Insurance,
  terminal: Terminal,
  file: TextFile,
  treatment: "include" | "mention",
): Promise<void> {
  const survey = await surveyLedger(file);
  for (const problem of survey.problems) terminal.warn(describeProblem(problem, file.name));

  let leftOut = summaryOf(survey.totals).claims;
  if (treatment === "include") {
    for await (const batch of claimBatches(file, survey)) {
      for (const { policy, amount, voided } of batch) {
        if (voided || !isPolicyType(policy)) continue;
        insurance[policy].push(amount);
        leftOut -= 1;
      }
    }
  }
  if (leftOut === 0) return;

  const claims = plural(leftOut, "claim");
  const them = leftOut === 1 ? "it" : "them";
  terminal.warn(
    treatment === "include"
      ? `${file.name} also holds ${claims} outside policies A, B and C, which this run's summary leaves out. "reckoner insurance summary" includes ${them}.`
      : `${file.name} already holds ${claims}, which this run's summary leaves out. Start with --resume to include ${them}.`,
  );
}
