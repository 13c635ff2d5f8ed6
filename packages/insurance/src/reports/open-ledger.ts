import type { Problem } from "@reckoner/values";
import type { Claim } from "../ledger/claim.ts";
import { claimBatches } from "../ledger/read.ts";
import { type LedgerSource, surveyLedger } from "../ledger/survey.ts";
import type { ProblemCode } from "../problems.ts";
import { type Summary, summaryLines, summaryOf } from "../summary.ts";
import { Grouper, type Grouping, type Report } from "./report.ts";
import { type Selection, type SelectionTotals, Selector } from "./selection.ts";

/** A ledger as it was when it was opened. Its claims stay in the file, so it may be of any size. */
export interface OpenLedger {
  readonly summary: Summary;
  /** The lines that were left out: the first 100, and then a count of the rest. */
  readonly problems: readonly Problem<ProblemCode>[];
  /** The summary as the menu prints it. */
  summaryLines(): string[];
  select(selection?: Selection): ClaimStream;
  report(selection?: Selection, by?: Grouping): Promise<Report & { readonly passedOver: number }>;
}

/** Selected claims in order of number, some at a time. It can be read once. */
export interface ClaimStream extends AsyncIterable<readonly Claim[]> {
  /** Of the claims that have been read so far. */
  totals(): SelectionTotals;
}

/** Reads a ledger through, for its summary. Each selection or report then reads it again. */
export async function openLedger(file: LedgerSource): Promise<OpenLedger> {
  const survey = await surveyLedger(file);

  function select(selection: Selection = {}): ClaimStream {
    const selector = new Selector(selection);
    async function* selected(): AsyncGenerator<Claim[]> {
      for await (const batch of claimBatches(file, survey)) yield selector.select(batch);
    }
    return Object.assign(selected(), { totals: () => selector.totals() });
  }

  return {
    summary: summaryOf(survey.totals),
    problems: survey.problems,
    summaryLines: () => summaryLines(survey.totals),
    select,
    async report(selection, by = "policy") {
      const grouper = new Grouper(by);
      const stream = select({ ...selection, liveOnly: true });
      for await (const claims of stream) grouper.add(claims);
      return { ...grouper.report(), passedOver: stream.totals().passedOver };
    },
  };
}
