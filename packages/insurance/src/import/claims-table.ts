import {
  type Assumption,
  failure,
  formatCount,
  formatDollars,
  type Problem,
  refuse,
  toCents,
} from "@reckoner/values";
import { type NewClaim, referenceKey } from "../ledger/claim.ts";
import { ProblemList } from "../ledger/problem-list.ts";
import type { Checked, ProblemCode } from "../problems.ts";
import { Fingerprint, PARTIAL } from "./fingerprint.ts";

export interface ClaimRow extends NewClaim {
  /** In the table's file, counted from 1. */
  readonly line: number;
}

/** All rows are held, since none may be written before the last has been checked. */
const MOST_ROWS = 2_000_000;
const PROBLEMS_KEPT = 1000;

/** An insurer's table, gathered row by row but not yet held against a ledger. */
export class ClaimsTable {
  readonly rows: ClaimRow[] = [];
  /** Rows of 0. They are no claims, though one may be news about a claim. */
  readonly zeroRows: ClaimRow[] = [];
  /** Why rows cannot be claims. */
  readonly problems = new ProblemList(PROBLEMS_KEPT);
  readonly assumptions: Assumption[] = [];
  readonly #fingerprint = new Fingerprint();
  readonly #lineOfReference = new Map<string, number>();

  /** Of the rows that have no reference. */
  get fingerprint(): string {
    return `${this.#fingerprint}${this.problems.count > 0 ? PARTIAL : ""}`;
  }

  /** `otherCells` gives all but the row's amount and date, to tell it by if it has no reference. */
  add(line: number, read: Checked<ClaimRow>, otherCells: () => readonly string[]): void {
    if (this.rows.length + this.zeroRows.length + this.problems.count >= MOST_ROWS) {
      const message = `The table has over ${formatCount(MOST_ROWS)} rows. Import it in parts.`;
      throw failure<ProblemCode>({ code: "too-large", message });
    }
    const problem = read.ok ? this.#takeReference(read.value) : read.problem;
    if (problem) this.problems.add({ ...problem, line });
    if (problem || !read.ok) return;

    const { amount, date, ref } = read.value;
    (amount === 0 ? this.zeroRows : this.rows).push(read.value);
    if (amount > 0 && !ref) this.#fingerprint.addRow(toCents(amount), date, otherCells());
  }

  #takeReference({ ref, line }: ClaimRow): Problem<ProblemCode> | undefined {
    if (ref === undefined) return undefined;
    const first = this.#lineOfReference.get(referenceKey(ref));
    if (first !== undefined) {
      const message = `Line ${first} has the same reference. Each needs its own.`;
      return { code: "repeated-reference", message };
    }
    this.#lineOfReference.set(referenceKey(ref), line);
    return undefined;
  }
}

/** An import takes 0, which may be news about a claim, but nothing less. */
export function belowZero(amount: number, field: string): Checked<never> {
  const message = `${formatDollars(amount)} is below 0. A recovery is not a claim.`;
  return refuse("not-positive", message, { field });
}
