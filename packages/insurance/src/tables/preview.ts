import { type Bytes, openTable, type Table, type TableOptions } from "@reckoner/tables";
import { isFailure } from "@reckoner/values";
import type { ClaimField } from "../ledger/typed-claim.ts";
import {
  CLAIM_FIELDS,
  type ColumnChoices,
  NO_COLUMN,
  wantedColumn,
  wantedColumns,
} from "./columns.ts";

/** The top of a table, for someone who is about to choose its columns. */
export interface Preview {
  readonly headers: readonly string[];
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  /** For each field, the one header that has a usual name for it, or else `NO_COLUMN`. */
  readonly usual: ColumnChoices;
}

const ROWS_SHOWN = 4;

export async function previewTable(bytes: Bytes, options: TableOptions = {}): Promise<Preview> {
  const table = await openTable(bytes, { ...options, columns: wantedColumns() });
  await table.close();
  return {
    headers: table.columns.map(({ name }) => name),
    rows: table.sample.slice(0, ROWS_SHOWN).map((row) => ({
      line: row.line,
      cells: table.columns.map((column) => row.text(column)),
    })),
    usual: Object.fromEntries(CLAIM_FIELDS.map((field) => [field, usualHeader(table, field)])),
  };
}

function usualHeader(table: Table, field: ClaimField): string {
  try {
    return table.find(wantedColumn(field))?.name ?? NO_COLUMN;
  } catch (error) {
    if (isFailure(error, "several-columns")) return NO_COLUMN;
    throw error;
  }
}
