import type { TextFile } from "@reckoner/io";
import { orThrow, type Problem, toDollars } from "@reckoner/values";
import { type Summary, summaryOf } from "../summary.ts";
import { blocksOfLines } from "./blocks.ts";
import type { Claim } from "./claim.ts";
import { parseDetails } from "./parse-line.ts";
import { Scanner } from "./scanner.ts";
import { type LedgerSource, type Survey, surveyLedger } from "./survey.ts";

/** All that a ledger holds. */
export interface Ledger {
  /** In order of number, voided ones included. */
  readonly claims: readonly Claim[];
  /** The lines that were left out: the first 100, and then a count of the rest. */
  readonly problems: readonly Problem[];
}

/** The totals of the lines that could be read, and the problems of the others. */
export interface LedgerSummary extends Summary {
  /** The lines that were left out: the first 100, and then a count of the rest. */
  readonly problems: readonly Problem[];
}

/** Chooses claims before their details are read, which is most of the cost of reading them. */
export type Sieve = (number: number, details: string) => boolean;

/** Every claim in a ledger, held in memory. A file that is not there is an empty ledger. */
export async function readLedger(file: TextFile): Promise<Ledger> {
  const survey = await surveyLedger(file);
  return { claims: await collectClaims(file, survey), problems: survey.problems };
}

/** The totals of a ledger's live claims. It streams, so the ledger may be of any size. */
export async function summariseLedger(file: TextFile): Promise<LedgerSummary> {
  const { totals, problems } = await surveyLedger(file);
  return { ...summaryOf(totals), problems };
}

export async function collectClaims(
  file: LedgerSource,
  survey: Survey,
  sieve?: Sieve,
): Promise<Claim[]> {
  const batches: Claim[][] = [];
  for await (const batch of claimBatches(file, survey, sieve)) batches.push(batch);
  return batches.flat();
}

/** Streams the claims that the survey saw, and none that another writer has added since. */
export async function* claimBatches(
  file: LedgerSource,
  survey: Survey,
  sieve?: Sieve,
): AsyncGenerator<Claim[]> {
  const batch: Claim[] = [];
  const scanner: Scanner = new Scanner({
    claim(policy, cents, details) {
      const { number } = scanner;
      if (number > survey.lastNumber || sieve?.(number, details) === false) return;
      const reversal = survey.voided.get(number);
      batch.push({
        number,
        policy,
        amount: toDollars(cents),
        ...(details && orThrow(parseDetails(details))),
        voided: reversal !== undefined,
        ...(reversal?.reason && { reason: reversal.reason }),
      });
    },
  });

  for await (const block of blocksOfLines(file.read())) {
    scanner.scan(block);
    if (batch.length > 0) yield batch.splice(0);
  }
}
