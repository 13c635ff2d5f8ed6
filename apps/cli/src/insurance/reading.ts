import { stat } from "node:fs/promises";
import type { Claim } from "@reckoner/insurance";
import {
  claimBatches,
  type LedgerSource,
  parsePeriodEnd,
  parsePolicy,
  type Selection,
  type Selector,
  type Survey,
  surveyLedger,
} from "@reckoner/insurance/internal";
import { textFile } from "@reckoner/io-node";
import { fileFailure, inputFile, unlessMissing } from "@reckoner/io-node/internal";
import { failure, plural, toUtf8 } from "@reckoner/values";
import { orUsageError, reportProblem, usageError } from "../shell/errors.ts";
import { refuseOutputOnto } from "../shell/input-file.ts";
import { notice } from "../shell/output.ts";
import { readWithProgress } from "../shell/progress.ts";
import type { LedgerFlags } from "./ledger-file.ts";

/** A ledger is read more than once, so one from a pipe must be held. */
const MOST_PIPED_BYTES = 500_000_000;

export interface SelectionFlags extends LedgerFlags {
  readonly policy?: string;
  readonly from?: string;
  readonly to?: string;
  readonly search?: string;
}

export interface OpenLedger {
  readonly survey: Survey;
  /** Reads the ledger again, for the claims that the selector wants. */
  select(selector: Selector): AsyncIterable<Claim[]>;
}

/** Surveys the ledger, and reports the lines that it leaves out. */
export async function openLedger(flags: LedgerFlags): Promise<OpenLedger> {
  const source = await ledgerSource(flags);
  const survey = await surveyLedger(source);
  for (const problem of survey.problems) reportProblem(problem, nameOf(flags));
  return {
    survey,
    async *select(selector) {
      for await (const batch of claimBatches(source, survey)) yield selector.select(batch);
    },
  };
}

export async function ledgerSource({ file }: LedgerFlags): Promise<LedgerSource> {
  const stats = await unlessMissing(stat(file)).catch((error: unknown) => {
    throw fileFailure("read", file, error);
  });
  refuseOutputOnto(file);
  if (file === "-" || stats?.isFIFO()) return heldInMemory(file);
  if (stats === undefined) notice(`There is no ${file} yet, so there are no claims.`);
  const { read } = textFile(file);
  return { read: () => readWithProgress({ name: file, size: stats?.size, read }) };
}

export function nameOf({ file }: LedgerFlags): string {
  return file === "-" ? "standard input" : file;
}

export function selectionOf(flags: SelectionFlags): Selection {
  const policy =
    flags.policy === undefined ? undefined : orUsageError(parsePolicy(flags.policy), "--policy");
  const from =
    flags.from === undefined
      ? undefined
      : orUsageError(parsePeriodEnd(flags.from, "first"), "--from");
  const to =
    flags.to === undefined ? undefined : orUsageError(parsePeriodEnd(flags.to, "last"), "--to");
  if (from !== undefined && to !== undefined && from > to) {
    throw usageError(`--from ${from} is after --to ${to}. Swap them.`);
  }
  return { policy, from, to, search: flags.search };
}

export function mentionPassedOver({ passedOver }: Selector): void {
  if (passedOver > 0) notice(`Passed over ${plural(passedOver, "claim")} without a date.`);
}

async function heldInMemory(path: string): Promise<LedgerSource> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of toUtf8((await inputFile(path)).read())) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MOST_PIPED_BYTES) {
      const message = "A ledger from a pipe may be at most 500 MB. Save it as a file first.";
      throw failure({ code: "too-large", message });
    }
  }
  return {
    async *read() {
      yield* chunks;
    },
  };
}
