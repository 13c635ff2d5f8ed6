import type { TextFile } from "@reckoner/io";
import { compareNames, failure, formatCents, type Problem } from "@reckoner/values";
import { isPolicyType, POLICY_TYPES } from "../insurance.ts";
import type { ProblemCode } from "../problems.ts";
import { summaryOf } from "../summary.ts";
import { blocksOfLines } from "./blocks.ts";
import type { ReversalEntry } from "./parse-line.ts";
import { ProblemList } from "./problem-list.ts";
import { Scanner } from "./scanner.ts";
import { Tallies, type Totals } from "./tally.ts";

/** A ledger needs only to be read to be surveyed. */
export type LedgerSource = Pick<TextFile, "read">;

/** What can be known of a ledger without holding its claims. */
export interface Survey {
  /** Of live claims: A, B and C, and then any other policy in the file. */
  readonly totals: Totals;
  readonly lastNumber: number;
  /** By claim number, the reversal that voided it. */
  readonly voided: ReadonlyMap<number, ReversalEntry>;
  readonly problems: readonly Problem<ProblemCode>[];
}

interface Reversal extends ReversalEntry {
  readonly line: number;
}

const PROBLEMS_KEPT = 100;
const SPREADSHEET = /\.(?:[ct]sv|xls[xm]?|ods)$/i;

/** Streams through the ledger once, and once more if it has reversals to check. */
export async function surveyLedger(
  file: LedgerSource,
  problems = new ProblemList(PROBLEMS_KEPT),
): Promise<Survey> {
  const tallies = new Tallies();
  const reversals = new Map<number, Reversal[]>();

  const scanner: Scanner = new Scanner({
    claim: (policy, cents) => tallies.of(policy).add(cents),
    reversal(entry) {
      const reversal = { ...entry, line: scanner.line };
      if (entry.voids > scanner.number) {
        problems.add(mismatch(reversal, "there is no such claim above it"));
      } else if (reversals.has(entry.voids)) {
        reversals.get(entry.voids)?.push(reversal);
      } else {
        reversals.set(entry.voids, [reversal]);
      }
    },
    unreadable: (problem) => problems.add(problem),
  });
  for await (const block of blocksOfLines(file.read())) scanner.scan(block);

  const voided = await matchReversals(file, reversals, problems);
  for (const { policy, cents } of voided.values()) tallies.of(policy).remove(cents);

  const others = tallies
    .policies()
    .filter((policy) => !isPolicyType(policy))
    .sort(compareNames);
  const totals = new Map(
    [...POLICY_TYPES, ...others].map((policy) => [policy, tallies.of(policy)]),
  );
  return { totals, lastNumber: scanner.number, voided, problems: problems.toArray() };
}

/**
 * The survey before a write. Lines that cannot be read do not stop it, unless the file is a
 * spreadsheet that was named by mistake: a claim added to that would spoil it.
 */
export async function surveyToWrite(
  file: TextFile,
  onProblem?: (problem: Problem<ProblemCode>) => void,
): Promise<Survey> {
  const survey = await surveyLedger(file);
  const hasClaims = summaryOf(survey.totals).claims + survey.voided.size > 0;
  if (SPREADSHEET.test(file.name) && survey.problems.length > 0 && !hasClaims) {
    const message = `${file.name} is a spreadsheet, not a ledger, so it is left as it is. Name a ledger, such as claims.txt, and import the spreadsheet into that.`;
    throw failure<ProblemCode>({ code: "not-a-ledger", message });
  }
  for (const problem of survey.problems) onProblem?.(problem);
  return survey;
}

/** The second pass. Of the reversals that name a claim, the first that matches it voids it. */
async function matchReversals(
  file: LedgerSource,
  unchecked: Map<number, Reversal[]>,
  problems: ProblemList,
): Promise<Map<number, Reversal>> {
  const voided = new Map<number, Reversal>();
  if (unchecked.size === 0) return voided;

  const scanner: Scanner = new Scanner({
    claim(policy, cents) {
      const reversals = unchecked.get(scanner.number);
      if (reversals === undefined) return;
      unchecked.delete(scanner.number);
      for (const reversal of reversals) {
        const earlier = voided.get(scanner.number);
        if (earlier !== undefined) {
          problems.add(mismatch(reversal, `line ${earlier.line} has already voided it`));
        } else if (reversal.policy !== policy || reversal.cents !== cents) {
          problems.add(mismatch(reversal, `that claim is ${policy} ${formatCents(cents)}`));
        } else {
          voided.set(scanner.number, reversal);
        }
      }
    },
  });
  for await (const block of blocksOfLines(file.read())) {
    scanner.scan(block);
    if (unchecked.size === 0) break;
  }

  for (const reversal of [...unchecked.values()].flat()) {
    problems.add(mismatch(reversal, "that claim's line cannot be read"));
  }
  return voided;
}

function mismatch({ policy, cents, voids, line }: Reversal, why: string): Problem<ProblemCode> {
  const message = `This reversal of ${policy} ${formatCents(cents)} does not void claim ${voids}: ${why}. Mend or remove it.`;
  return { code: "mismatched-reversal", message, line };
}
