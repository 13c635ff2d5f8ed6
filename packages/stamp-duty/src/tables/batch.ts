import {
  type Bytes,
  type Cell,
  columnsOfCopy,
  copyTable,
  openTable,
  type Row,
  type Table,
  type TableFile,
  type TableFormat,
  type TableOptions,
} from "@reckoner/tables";
import { type Assumption, type IsoDate, type Problem, plural, type Result } from "@reckoner/values";
import { type PriceTotals, Tally } from "../buying/many.ts";
import type { Purchase } from "../buying/purchase.ts";
import { FIRST_DAY } from "../rates/schedule.ts";
import { lastCheckedNotes } from "../signing.ts";
import { defaultsFor, explain, misreadColumns, missingBuyers } from "./advice.ts";
import { type ChosenColumns, findColumns, wantedColumns } from "./columns.ts";
import { type PricedRow, rowPricer } from "./price-rows.ts";
import { inputReaders } from "./read-inputs.ts";

/** An input of a purchase holds for every row that has no cell of its own. */
export interface BatchSettings extends Partial<Purchase>, ChosenColumns, TableOptions {
  /** The date of a table that has no date column and no default date. */
  readonly today: IsoDate;
}

export interface BatchOutput {
  readonly format: TableFormat;
  readonly byteOrderMark?: boolean;
  /** Hears of each bad row, which is kept in the copy with its reason. */
  readonly onProblem?: (problem: Problem) => void;
  /** Is given every row as it is written, in the order of `header`. */
  readonly onRow?: ((cells: readonly BatchCell[]) => void) | undefined;
}

/** The table's own cells are text. Duties are dollars, or `null` where they are not known. */
export type BatchCell = string | number | null;

/** A table of purchases, open and ready to price. */
export interface Batch {
  /** The table's own headers, then `bsd`, `absd`, `total` and `note`. */
  readonly header: readonly string[];
  /** The first few rows, priced. They still come in the copy. */
  preview(count: number): BatchCell[][];
  /** The table with its duties. It can be made only once. */
  copy(output: BatchOutput): TableFile;
  /** These two are whole once the copy has been made. */
  totals(): PriceTotals;
  assumptions(): Assumption[];
}

const ADDED = ["bsd", "absd", "total", "note"];
const FIGURE_INPUTS = [
  "price",
  "marketValue",
  "residentialValue",
  "date",
  "optionDate",
  "topDate",
  "receivedDate",
] as const;

/** Throws a `Failure` if the file is no table, has no price, or cannot go with the defaults. */
export async function openBatch(bytes: Bytes, settings: BatchSettings): Promise<Batch> {
  const wanted = wantedColumns(settings);
  const table = await openTable(bytes, { ...settings, columns: wanted, header: "required" });
  try {
    return batchOf(table, settings);
  } catch (error) {
    await table.close();
    throw error;
  }
}

function batchOf(table: Table, settings: BatchSettings): Batch {
  const columns = findColumns(table, settings);
  const read = inputReaders(table, columns, defaultsFor(table, columns, settings));
  const price = rowPricer(read, columns);
  const { kept, header } = columnsOfCopy(table, ADDED);
  const tally = new Tally();
  const doubtfulRows = new Map<Assumption, number>();
  let latest: IsoDate = FIRST_DAY;

  function count(result: Result<PricedRow>): void {
    tally.add(result);
    if (!result.ok) return;
    const { date, doubts } = result.value;
    if (date > latest) latest = date;
    for (const doubt of doubts) doubtfulRows.set(doubt, (doubtfulRows.get(doubt) ?? 0) + 1);
  }

  function addedCells(result: Result<PricedRow>): (string | number | undefined)[] {
    if (!result.ok) return [undefined, undefined, undefined, explain(result.problem, columns)];
    const { bsd, absd, total, note } = result.value;
    if (absd !== null && total !== null) return [bsd, absd, total, note];
    return [bsd, undefined, undefined, columns.buyers ? `No buyer is given. ${note}`.trim() : note];
  }

  function allCells(row: Row, added: ReturnType<typeof addedCells>): BatchCell[] {
    return [...kept.map((column) => row.text(column)), ...added.map((cell) => cell ?? null)];
  }

  return {
    header,
    preview: (rows) =>
      table.sample.slice(0, rows).map((row) => allCells(row, addedCells(price(row)))),
    copy: ({ onProblem, onRow, ...writing }) =>
      copyTable(table, {
        ...writing,
        sheet: "Stamp duty",
        add: ADDED,
        meanings: new Map(
          FIGURE_INPUTS.flatMap((input) => (columns[input] ? [[columns[input], read[input]]] : [])),
        ),
        cellsFor(row): Cell[] {
          const result = price(row);
          count(result);
          if (!result.ok) {
            const message = explain(result.problem, columns);
            onProblem?.({ ...result.problem, message, line: row.line });
          }
          const added = addedCells(result);
          onRow?.(allCells(row, added));
          return added;
        },
      }),
    totals: () => tally.totals(),
    assumptions: () => [
      ...table.assumptions(),
      ...misreadColumns(table, columns, read),
      ...[...doubtfulRows].map(([doubt, rows]) => ({
        ...doubt,
        message: `${doubt.message} This bears on ${plural(rows, "row")}: see the note column.`,
      })),
      ...missingBuyers(tally),
      ...lastCheckedNotes(latest),
    ],
  };
}
