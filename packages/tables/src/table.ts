import { failure, formatCount } from "@reckoner/values";
import { type Bytes, firstBytes } from "./bytes/bytes.ts";
import { kindOfFile, TELLING_BYTES } from "./bytes/file-kind.ts";
import { prepend, takeUntil } from "./bytes/look-ahead.ts";
import { isFilled } from "./cell.ts";
import {
  type Column,
  choiceNote,
  findColumn,
  nameColumns,
  noColumn,
  type WantedColumn,
} from "./columns/find-column.ts";
import { csvSource } from "./csv/csv-source.ts";
import { NO_DELIMITER, splitEntry } from "./csv/split-cells.ts";
import type { Entry } from "./entry.ts";
import { createSieve } from "./layout/sift-rows.ts";
import { MOST_COLUMNS, SAMPLE_CHARACTERS, SAMPLE_ROWS } from "./limits.ts";
import type { Row } from "./row.ts";
import type { Reading, Source, TableOptions } from "./source.ts";

/** A user's table, open and read as far as its sample. */
export interface Table {
  readonly columns: readonly Column[];
  readonly hasHeader: boolean;
  /** The first 10,000 records. They come again in `batches`. */
  readonly sample: readonly Row[];
  readonly options: TableOptions;
  /** What parts the cells. A workbook has none. */
  readonly delimiter: string | undefined;
  /** Throws if several columns fit, or if the user's own choice is not there. */
  find(wanted: WantedColumn): Column | undefined;
  /** As `find`, and throws if none fits. A lone column with no header fits anything. */
  require(wanted: WantedColumn): Column;
  /** Every record, without empty rows or totals. This can be read only once. */
  batches(): AsyncIterable<readonly Row[]>;
  /** What was chosen, assumed or left out, to tell the user. It is whole once the rows are read. */
  notes(): string[];
  addNote(note: string): void;
  /** Lets go of the file, if its rows will not all be read. */
  close(): Promise<void>;
}

/** Opens a CSV, TSV or Excel file. Throws a `Failure` if it is none of those, or is empty. */
export async function openTable(bytes: Bytes, reading: Reading = {}): Promise<Table> {
  const { start, all } = await firstBytes(bytes, TELLING_BYTES);
  try {
    const source =
      kindOfFile(start) === "text"
        ? await csvSource(all, reading)
        : await (await import("./excel/workbook-source.ts")).workbookSource(all, reading);
    return await tableFrom(source, reading);
  } catch (error) {
    await all.return?.();
    throw error;
  }
}

async function tableFrom(source: Source, options: TableOptions): Promise<Table> {
  const header = source.layout.header?.content ?? [];
  const opening = await readSample(source);
  const columns = nameColumns(header, widthOf(source, opening.flat()));
  const sieve = createSieve(source, columns.length);
  const sampled = opening.map(sieve.sift);
  const notes = new Set(source.notes);

  function taking(column: Column | undefined, wanted: WantedColumn): Column | undefined {
    const note = column && choiceNote(column, wanted);
    if (note !== undefined) notes.add(note);
    return column;
  }
  async function* rest(): AsyncGenerator<Row[]> {
    for await (const entries of source.batches) yield sieve.sift(entries);
  }
  const close = async (): Promise<void> => void (await source.batches.return?.());

  return {
    columns,
    hasHeader: header.length > 0,
    sample: sampled.flat().slice(0, SAMPLE_ROWS),
    options,
    delimiter: source.delimiter,
    find: (wanted) => taking(findColumn(columns, header, wanted), wanted),
    require(wanted): Column {
      const lone = header.length === 0 && columns.length === 1 ? columns[0] : undefined;
      const column = taking(findColumn(columns, header, wanted), wanted) ?? lone;
      if (column === undefined) throw noColumn(columns, wanted);
      return column;
    },
    async *batches(): AsyncGenerator<Row[]> {
      try {
        for await (const rows of prepend(sampled.splice(0), rest())) {
          if (rows.length > 0) yield rows;
        }
      } finally {
        await close();
      }
    },
    notes: () => [...notes, ...sieve.notes()],
    addNote: (note) => void notes.add(note),
    close,
  };
}

function readSample({ batches, layout }: Source): Promise<(readonly Entry[])[]> {
  let rows = -(layout.header?.line ?? 0);
  let characters = 0;
  return takeUntil(batches, (entries) => {
    for (const { content } of entries) {
      // An empty line is no row, but it still takes room.
      characters += content.length + 100;
      if (content.length > 0) rows++;
    }
    return rows >= SAMPLE_ROWS || characters >= SAMPLE_CHARACTERS;
  });
}

/** Counts the columns up to the last that has a name or, in the sample, a value. */
function widthOf({ layout, delimiter }: Source, entries: readonly Entry[]): number {
  // In CSV, a cell past the usual number shows a stray delimiter. In a workbook it cannot.
  const most = delimiter === undefined ? Number.POSITIVE_INFINITY : layout.width;
  let width = (layout.header?.content.findLastIndex(isFilled) ?? -1) + 1;
  for (const entry of entries) {
    if (width >= most) break;
    if (entry.line <= (layout.header?.line ?? 0)) continue;
    const extent = splitEntry(entry, delimiter ?? NO_DELIMITER).content.findLastIndex(isFilled) + 1;
    if (extent <= most) width = Math.max(width, extent);
  }

  if (width === 0) throw failure({ code: "empty-table", message: "The table is empty." });
  if (width > MOST_COLUMNS) {
    const message = `The table has ${formatCount(width)} columns. The limit is ${formatCount(MOST_COLUMNS)}.`;
    throw failure({ code: "too-large", message });
  }
  return width;
}
