import type { Cell } from "./cell.ts";
import { datesIn } from "./columns/dates.ts";
import { type Column, keyOf } from "./columns/find-column.ts";
import { amountsIn } from "./columns/numbers.ts";
import { csvLine } from "./csv/csv-line.ts";
import type { Row } from "./row.ts";
import type { Table } from "./table.ts";
import { type TableFile, type Writing, writeTable } from "./write-table.ts";

export interface Additions {
  /** The headers of the new columns. */
  readonly add: readonly string[];
  /** A row's new cells, one for each header. It is called once for each row, in order. */
  cellsFor(row: Row): readonly Cell[];
  /** Columns that become real amounts in a workbook, however they were spelt. */
  readonly amounts?: readonly Column[];
  readonly dates?: readonly Column[];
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
    copy.format === "xlsx" ? typedCells(table, column, copy) : (row: Row) => row.value(column),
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

function typedCells(table: Table, column: Column, copy: Additions): (row: Row) => Cell {
  if (copy.amounts?.includes(column)) {
    const amountOf = amountsIn(table, column);
    return (row) => {
      const amount = amountOf(row);
      return amount.ok ? { dollars: amount.value } : row.value(column);
    };
  }
  if (copy.dates?.includes(column)) {
    const dateOf = datesIn(table, column);
    return (row) => {
      const day = dateOf(row);
      // A month stays as it was written: as a date cell, it would be read back as one day.
      return day.ok && day.value.first === day.value.date ? day.value : row.value(column);
    };
  }
  const mayBeThousands = table.delimiter === ";" || table.options.decimal === "comma";
  return (row) => {
    const value = row.value(column);
    if (typeof value !== "string" || table.delimiter === undefined) return value;
    return PLAIN_NUMBER.test(value) && !(mayBeThousands && value.includes("."))
      ? Number(value)
      : value;
  };
}
