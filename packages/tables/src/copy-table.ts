import type { Cell } from "./cell.ts";
import type { CellReader } from "./columns/cell-reader.ts";
import type { CellDate } from "./columns/dates.ts";
import { keyOf } from "./columns/headers.ts";
import { csvLine } from "./csv/csv-line.ts";
import type { Column, Row } from "./row.ts";
import type { Table } from "./table.ts";
import { type TableFile, type Writing, writeTable } from "./write-table.ts";

export interface Additions {
  /** The headers of the new columns. */
  readonly add: readonly string[];
  /** A row's new cells, one for each header. It is called once for each row, in order. */
  cellsFor(row: Row): readonly Cell[];
  /** How to read the columns of CSV that become real amounts or dates in a workbook. */
  readonly meanings?: ReadonlyMap<Column, CellReader<number | CellDate | undefined, string>>;
}

/** A number that a spreadsheet would give back as it was: not `007`, and not a card's 16 digits. */
const PLAIN_NUMBER = /^-?(?=.{1,15}$)(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;

/** Writes a table again with more columns. Those left by an earlier run are replaced. */
export async function* copyTable(table: Table, copy: Additions & Writing): TableFile {
  const { kept, header } = columnsOfCopy(table, copy.add);

  if (copy.format === "csv" && kept.length === table.columns.length) {
    yield* writeTable({ ...copy, header, rows: [] });
    for await (const rows of table.batches()) {
      let text = "";
      for (const row of rows) {
        const own =
          row.csv ??
          csvLine(
            kept.map((column) => row.value(column)),
            ",",
          );
        text += `${own},${csvLine(copy.cellsFor(row), ",")}\n`;
      }
      yield text;
    }
    return;
  }

  const readers = kept.map((column) =>
    copy.format === "xlsx" && table.delimiter !== undefined
      ? typedCells(table, column, copy.meanings?.get(column))
      : (row: Row) => row.value(column),
  );
  async function* rows(): AsyncGenerator<Cell[][]> {
    for await (const batch of table.batches()) {
      yield batch.map((row) => [...readers.map((read) => read(row)), ...copy.cellsFor(row)]);
    }
  }
  yield* writeTable({ ...copy, header, rows: rows() });
}

/**
 * Which columns a copy keeps, and its header. If the table has every one of the new headers, they
 * are from an earlier run. If it has only some, those are the user's own, and are kept renamed.
 */
export function columnsOfCopy(
  table: Table,
  add: readonly string[],
): { kept: readonly Column[]; header: string[] } {
  const names = table.columns.map(({ name }) => name);
  const isRerun = add.every((name) => names.includes(name));
  const kept = table.columns.filter(({ name }) => !(isRerun && add.includes(name)));
  const added = add.map(keyOf);
  const own = kept.map(({ name }) => (added.includes(keyOf(name)) ? `${name} (original)` : name));
  return { kept, header: [...own, ...add] };
}

/** Makes numbers and dates of the text of CSV, where nothing is lost by it. */
function typedCells(
  table: Table,
  column: Column,
  meaningOf: CellReader<number | CellDate | undefined, string> | undefined,
): (row: Row) => Cell {
  const mayBeThousands = table.delimiter === ";" || table.options.decimal === "comma";
  return (row) => {
    const text = row.text(column);
    if (meaningOf === undefined) {
      const isNumber = PLAIN_NUMBER.test(text) && !(mayBeThousands && text.includes("."));
      return isNumber ? Number(text) : text;
    }
    // A dash is no 0, and a time of day would be dropped.
    const meaning = /\d/.test(text) && !text.includes(":") ? meaningOf(row) : undefined;
    if (!meaning?.ok || meaning.value === undefined) return text;
    if (typeof meaning.value === "number") return { dollars: meaning.value };
    const { date, first, ifMonthFirst } = meaning.value;
    // A month or a doubtful date stays as it was written, since a date cell is one sure day.
    return date === first && ifMonthFirst === undefined ? { date } : text;
  };
}
