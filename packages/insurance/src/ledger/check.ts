import { type Problem, quote } from "@reckoner/values";
import type { ProblemCode } from "../problems.ts";
import { summaryOf } from "../summary.ts";
import { blocksOfLines } from "./blocks.ts";
import { referenceKey } from "./claim.ts";
import { ProblemList } from "./problem-list.ts";
import { Scanner } from "./scanner.ts";
import { type LedgerSource, surveyLedger } from "./survey.ts";

/** What `checkLedger` found. */
export interface LedgerCheck {
  /** Live claims. */
  readonly claims: number;
  readonly voided: number;
  readonly problems: readonly Problem<ProblemCode>[];
}

const PROBLEMS_KEPT = 100_000;

/** Finds each unreadable line, mismatched reversal and repeated reference. */
export async function checkLedger(file: LedgerSource): Promise<LedgerCheck> {
  const problems = new ProblemList(PROBLEMS_KEPT);
  const { totals, voided, lastNumber } = await surveyLedger(file, problems);

  const holders = new Map<string, number>();
  const scanner: Scanner = new Scanner({
    claim(_policy, _cents, details) {
      const { number, line } = scanner;
      const ref = details?.ref;
      if (ref === undefined || voided.has(number) || number > lastNumber) return;

      const holder = holders.get(referenceKey(ref));
      if (holder === undefined) {
        holders.set(referenceKey(ref), number);
      } else {
        const message = `Claims ${holder} and ${number} share the reference ${quote(ref)}. Void or amend one.`;
        problems.add({ code: "repeated-reference", message, line });
      }
    },
  });
  for await (const block of blocksOfLines(file.read())) scanner.scan(block);

  return { claims: summaryOf(totals).claims, voided: voided.size, problems: problems.toArray() };
}
