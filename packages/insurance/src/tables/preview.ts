import { type Bytes, candidatesFor, openTable, type TableOptions } from "@reckoner/tables";
import type { ClaimField } from "../ledger/typed-claim.ts";
import { CLAIM_FIELDS, wantedColumn, wantedColumns } from "./columns.ts";

/** The top of a table, for someone who is about to choose its columns. */
export interface Preview {
  readonly headers: readonly string[];
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  /** For each field, the headers that fit it. It is found unasked if there is just one. */
  readonly fitting: { readonly [Field in ClaimField]?: readonly string[] };
}

const ROWS_SHOWN = 4;

export async function previewTable(bytes: Bytes, options: TableOptions = {}): Promise<Preview> {
  const table = await openTable(bytes, { ...options, columns: wantedColumns() });
  await table.close();
  const headersFor = (field: ClaimField): string[] =>
    candidatesFor(table, wantedColumn(field)).map(({ name }) => name);
  return {
    headers: table.columns.map(({ name }) => name),
    rows: table.sample.slice(0, ROWS_SHOWN).map((row) => ({
      line: row.line,
      cells: table.columns.map((column) => row.text(column)),
    })),
    fitting: Object.fromEntries(CLAIM_FIELDS.map((field) => [field, headersFor(field)])),
  };
}
