import { accept, quote, type Result, refuse } from "@reckoner/values";
import type { Cell } from "./cell.ts";
import { csvLine } from "./csv/csv-line.ts";

export type TableFormat = "csv" | "tsv" | "xlsx";

/** A file's content, in pieces: text for CSV and TSV, bytes for a workbook. */
export type TableFile = AsyncIterable<string | Uint8Array>;

export interface Writing {
  readonly format: TableFormat;
  /** The name of a workbook's one sheet. */
  readonly sheet?: string;
  /** Excel needs one to read CSV as UTF-8. Programs at the end of a pipe do better without. */
  readonly byteOrderMark?: boolean;
}

type Cells = readonly Cell[];

export interface TableContent {
  readonly header: readonly string[];
  /** Rows one by one or, if they must be waited for, in batches. */
  readonly rows: Iterable<Cells> | AsyncIterable<readonly Cells[]>;
}

const BATCH_ROWS = 1000;

/** The format that a file's name asks for. Without an extension it is CSV. */
export function tableFormatOf(fileName: string): Result<TableFormat> {
  const extension = /\.([a-z]\w*)$/i.exec(fileName)?.[1]?.toLowerCase() ?? "csv";
  if (extension === "csv" || extension === "txt") return accept("csv");
  if (extension === "tsv" || extension === "xlsx") return accept(extension);
  const message = `A table cannot be written as ${quote(`.${extension}`)}. Use .csv, .tsv or .xlsx.`;
  return refuse("unknown-format", message);
}

/** Writes a table in which text stays text, as a stream. */
export async function* writeTable(table: TableContent & Writing): TableFile {
  const { format, header, sheet = "Sheet1" } = table;
  if (format === "xlsx") {
    const { writeWorkbook } = await import("./workbook/write-workbook.ts");
    return yield* writeWorkbook(header, inBatches(table.rows), sheet);
  }
  const delimiter = format === "csv" ? "," : "\t";
  yield `${table.byteOrderMark ? "\ufeff" : ""}${csvLine(header, delimiter)}\n`;
  for await (const rows of inBatches(table.rows)) {
    yield rows.map((cells) => `${csvLine(cells, delimiter)}\n`).join("");
  }
}

async function* inBatches(rows: TableContent["rows"]): AsyncGenerator<readonly Cells[]> {
  if (Symbol.asyncIterator in rows) return yield* rows;
  const batch: Cells[] = [];
  for (const cells of rows) {
    if (batch.push(cells) === BATCH_ROWS) yield batch.splice(0);
  }
  yield batch;
}
