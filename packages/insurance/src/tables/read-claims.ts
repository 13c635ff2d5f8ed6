import { type Bytes, LineList, openTable, type Table } from "@reckoner/tables";
import { failure, formatCount, toCents } from "@reckoner/values";
import type { ClaimRow, ClaimsTable } from "../import/claims-table.ts";
import { Fingerprint, PARTIAL } from "../import/fingerprint.ts";
import { ProblemList } from "../ledger/problem-list.ts";
import { wantedColumns } from "./columns.ts";
import { type ReadingOptions, rowReader } from "./row-reader.ts";

/** All rows are held, since none may be written before the last has been checked. */
const MOST_ROWS = 2_000_000;
const PROBLEMS_KEPT = 1000;

/** Reads an insurer's table. Throws a `Failure` if it is no table, or lacks a column. */
export async function readClaimsTable(
  bytes: Bytes,
  options: ReadingOptions = {},
): Promise<ClaimsTable> {
  const table = await openTable(bytes, { ...options, columns: wantedColumns(options) });
  try {
    return await readRows(table, options);
  } finally {
    await table.close();
  }
}

async function readRows(table: Table, options: ReadingOptions): Promise<ClaimsTable> {
  const { claimOf, otherCellsOf } = rowReader(table, options);
  const rows: ClaimRow[] = [];
  const zeroRows: ClaimRow[] = [];
  const problems = new ProblemList(PROBLEMS_KEPT);
  const fingerprint = new Fingerprint();

  for await (const batch of table.batches()) {
    for (const row of batch) {
      const result = claimOf(row);
      if (!result.ok) {
        problems.add({ ...result.problem, line: row.line });
      } else if (result.value.amount === 0) {
        zeroRows.push(result.value);
      } else {
        const { amount, date, ref } = result.value;
        rows.push(result.value);
        if (ref === undefined) fingerprint.addRow(toCents(amount), date, otherCellsOf(row));
      }
    }
    if (rows.length + zeroRows.length + problems.count > MOST_ROWS) {
      const message = `The table has over ${formatCount(MOST_ROWS)} rows. Import it in parts.`;
      throw failure({ code: "too-large", message });
    }
  }
  return {
    rows,
    zeroRows,
    invalid: problems.count,
    problems: problems.toArray(),
    fingerprint: `${fingerprint}${problems.count > 0 ? PARTIAL : ""}`,
    assumptions: [
      ...table.assumptions(),
      ...new LineList(zeroRows.map(({ line }) => line)).say(
        "zero-rows",
        "has an amount of 0, so it is no claim.",
        "have amounts of 0, so they are no claims.",
      ),
    ],
  };
}
