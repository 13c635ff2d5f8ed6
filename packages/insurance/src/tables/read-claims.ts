import { type Bytes, LineList, openTable } from "@reckoner/tables";
import { ClaimsTable } from "../import/claims-table.ts";
import { wantedColumns } from "./columns.ts";
import { type ReadingOptions, rowReader } from "./row-reader.ts";

/** Reads an insurer's table. Throws a `Failure` if it is no table, or lacks a column. */
export async function readClaimsTable(
  bytes: Bytes,
  options: ReadingOptions = {},
): Promise<ClaimsTable> {
  const table = await openTable(bytes, { ...options, columns: wantedColumns(options) });
  const claims = new ClaimsTable();
  try {
    const { claimOf, otherCellsOf } = rowReader(table, options);
    for await (const batch of table.batches()) {
      for (const row of batch) claims.add(row.line, claimOf(row), () => otherCellsOf(row));
    }
  } finally {
    await table.close();
  }
  claims.assumptions.push(
    ...table.assumptions(),
    ...new LineList(claims.zeroRows.map(({ line }) => line)).say(
      "zero-rows",
      "has an amount of 0, so it is no claim.",
      "have amounts of 0, so they are no claims.",
    ),
  );
  return claims;
}
