import type { Claim, NewClaim } from "../ledger/claim.ts";
import { claimBatches } from "../ledger/read.ts";
import type { LedgerSource, Survey } from "../ledger/survey.ts";
import type { ClaimRow } from "./claims-table.ts";
import { PARTIAL } from "./fingerprint.ts";
import type { Comparison } from "./references.ts";

// Without references, rows can only be known by the company that they keep. One row that looks
// like a claim is a coincidence. Most of an earlier import turning up again is the same list,
// perhaps mended or extended, which no fingerprint would recognise.

const FEWEST_ALIKE = 2;
const LEAST_SHARE = 0.75;
const MISSING_KEPT = 20;

export interface Repeats {
  /** Whether live claims carry this very table's fingerprint. */
  readonly sameTable: boolean;
  /** The rows that are not already claims of a lot that the table repeats. */
  readonly rest: readonly ClaimRow[];
  /** The first few claims of those lots that the table lacks. A changed amount looks like this. */
  readonly missing: readonly Claim[];
}

/** Claims that came together: by one import, or with references, or one by one. */
interface Lot {
  readonly name: string;
  size: number;
  alike: number;
  /** By likeness, how many rows its claims have taken. */
  readonly taken: Map<string, number>;
  readonly missing: Claim[];
}

export async function findRepeats(
  file: LedgerSource,
  survey: Survey,
  { fresh: rows, unchanged }: Comparison,
  fingerprint: string,
): Promise<Repeats> {
  if (survey.lastNumber === 0 || rows.length === 0) return noRepeats(rows);

  const lots = await compareLots(file, survey, rows);
  const repeated = [...lots.values()].filter((lot) => lot.alike >= LEAST_SHARE * lot.size);
  const isNoCoincidence = (lot: Lot): boolean =>
    lot.alike >= FEWEST_ALIKE || lot.name.endsWith(PARTIAL) || unchanged > 0;
  const sameTable = lots.has(`import=${fingerprint}`);
  if (!repeated.some(isNoCoincidence)) return { ...noRepeats(rows), sameTable };
  return {
    sameTable,
    rest: withoutTaken(rows, repeated),
    missing: repeated.flatMap((lot) => lot.missing),
  };
}

export function noRepeats(rows: readonly ClaimRow[]): Repeats {
  return { sameTable: false, rest: rows, missing: [] };
}

async function compareLots(
  file: LedgerSource,
  survey: Survey,
  rows: readonly ClaimRow[],
): Promise<Map<string, Lot>> {
  const allRows = countAlike(rows);
  // Where a row and a claim both have a reference, that has settled the matter.
  const bareRows = rows.some((row) => row.ref)
    ? countAlike(rows.filter((row) => !row.ref))
    : allRows;

  const hasDates = rows.some((row) => row.date !== undefined);

  const lots = new Map<string, Lot>();
  for await (const batch of claimBatches(file, survey)) {
    for (const claim of batch.filter(({ voided }) => !voided)) {
      const name = lotOf(claim);
      const lot: Lot = lots.get(name) ?? { name, size: 0, alike: 0, taken: new Map(), missing: [] };
      lots.set(name, lot);
      lot.size += 1;

      // A table may be read once with its dates and once without.
      const key = likeness(hasDates ? claim : undated(claim));
      const taken = lot.taken.get(key) ?? 0;
      if (taken < ((claim.ref ? bareRows : allRows).get(key) ?? 0)) {
        lot.taken.set(key, taken + 1);
        lot.alike += 1;
      } else if (lot.missing.length < MISSING_KEPT) {
        lot.missing.push(claim);
      }
    }
  }
  return lots;
}

function withoutTaken(rows: readonly ClaimRow[], lots: readonly Lot[]): ClaimRow[] {
  const taken = new Map<string, number>();
  for (const lot of lots) {
    for (const [key, count] of lot.taken) taken.set(key, (taken.get(key) ?? 0) + count);
  }
  return rows.filter((row) => {
    const key = likenessesOf(row).find((each) => taken.get(each));
    if (key !== undefined) taken.set(key, (taken.get(key) ?? 0) - 1);
    return key === undefined;
  });
}

function countAlike(rows: readonly ClaimRow[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of rows.flatMap(likenessesOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A row is like a claim of its own date, and like one that has none. */
function likenessesOf(row: ClaimRow): string[] {
  return row.date === undefined ? [likeness(row)] : [likeness(row), likeness(undated(row))];
}

function undated({ policy, amount }: NewClaim): NewClaim {
  return { policy, amount };
}

function likeness({ policy, amount, date }: NewClaim): string {
  return [policy, amount, date].join(" ");
}

function lotOf({ ref, extra }: Claim): string {
  if (extra?.import !== undefined) return `import=${extra.import}`;
  return ref === undefined ? "one by one" : "with references";
}
