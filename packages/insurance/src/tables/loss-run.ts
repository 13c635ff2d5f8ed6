import { type Cell, type TableFormat, writeTable } from "@reckoner/tables";
import { type ExportRow, exportRows } from "../import/plain-rows.ts";
import type { Claim } from "../ledger/claim.ts";

const HEADER = ["Number", "Date", "Policy", "Amount", "Reference", "Vehicle", "Note"];

/** A loss run: a row for each of the claims, under headers that an import knows. */
export function writeLossRun(
  batches: AsyncIterable<readonly Claim[]> | Iterable<readonly Claim[]>,
  options: { readonly format: TableFormat; readonly byteOrderMark: boolean },
): AsyncIterable<string | Uint8Array> {
  async function* rows(): AsyncGenerator<Cell[][]> {
    for await (const claims of batches) yield exportRows(claims).map(cellsOf);
  }
  return writeTable({ ...options, sheet: "Claims", header: HEADER, rows: rows() });
}

function cellsOf({ number, date, policy, amount, ref, vehicle, note }: ExportRow): Cell[] {
  return [number, date && { date }, policy, { dollars: amount }, ref, vehicle, note];
}
