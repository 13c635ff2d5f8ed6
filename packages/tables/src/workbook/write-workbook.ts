import { daysBetween, type Failure, failure, formatCount } from "@reckoner/values";
import { writeXlsxStream } from "hucre/xlsx";
import { prepend, takeUntil } from "../bytes/look-ahead.ts";
import { type Cell, textOf, withoutControls } from "../cell.ts";
import { LONGEST_SHEET_TEXT, MOST_COLUMNS, MOST_SHEET_ROWS } from "../limits.ts";

type Cells = readonly Cell[];
type SheetValue = string | number | boolean | null;

interface SheetColumn {
  readonly width: number;
  style?: { readonly font: { readonly bold: boolean } };
  numFmt?: string;
}

/** In characters. */
const NARROWEST_COLUMN = 10;
const WIDEST_COLUMN = 60;
const ROWS_MEASURED = 1000;
const EXCEL_EPOCH = "1899-12-30";
/** Excel takes 1900 for a leap year, so it misplaces any day before this one. */
const FIRST_EXCEL_DATE = "1900-03-01";
const BOLD = { font: { bold: true } };

/** Streams one sheet, with a bold header that stays in view and columns wide enough to read. */
export async function* writeWorkbook(
  header: readonly string[],
  batches: AsyncIterableIterator<readonly Cells[]>,
  sheet: string,
): AsyncGenerator<Uint8Array> {
  if (header.length > MOST_COLUMNS) {
    throw tooLarge(
      `A sheet holds ${formatCount(MOST_COLUMNS)} columns, not ${formatCount(header.length)}.`,
    );
  }
  let measured = 0;
  const opening = await takeUntil(batches, ({ length }) => {
    measured += length;
    return measured >= ROWS_MEASURED;
  });
  const columns = columnsFor(header, opening.flat().slice(0, ROWS_MEASURED));

  // hucre formats by column, and looks at the columns as it takes each row. So that every cell
  // keeps its own format, they are set anew just before each row is handed over.
  async function* rows(): AsyncGenerator<SheetValue[]> {
    yield header.map(sheetText);
    for (const column of columns) column.style = undefined;
    let count = 1;
    for await (const batch of prepend(opening.splice(0), batches)) {
      count += batch.length;
      if (count > MOST_SHEET_ROWS)
        throw tooLarge(`A sheet holds ${formatCount(MOST_SHEET_ROWS)} rows.`);
      for (const cells of batch) yield columns.map((column, at) => place(cells[at], column));
    }
  }

  const file = writeXlsxStream(rows(), {
    name: sheet,
    columns,
    freezePane: { rows: 1 },
  }).getReader();
  try {
    for (let piece = await file.read(); !piece.done; piece = await file.read()) yield piece.value;
  } finally {
    await file.cancel().catch(() => undefined);
  }
}

function columnsFor(header: readonly string[], rows: readonly Cells[]): SheetColumn[] {
  return header.map((name, at) => {
    const longest = Math.max(name.length, ...rows.map((cells) => textOf(cells[at]).length));
    // A third more, for the marks that a number's format adds.
    const width = Math.ceil(longest * (typeof rows[0]?.[at] === "object" ? 4 / 3 : 1)) + 3;
    return { width: Math.min(Math.max(width, NARROWEST_COLUMN), WIDEST_COLUMN), style: BOLD };
  });
}

/** Gives the column the cell's format, and returns the value to store. */
function place(cell: Cell, column: SheetColumn): SheetValue {
  column.numFmt = undefined;
  if (cell === undefined || cell === "") return null;
  if (typeof cell !== "object") return typeof cell === "string" ? sheetText(cell) : cell;
  if ("format" in cell) {
    column.numFmt = cell.format;
    return cell.number;
  }
  if ("dollars" in cell) {
    column.numFmt = "#,##0.00";
    return cell.dollars;
  }
  if ("fault" in cell || cell.date < FIRST_EXCEL_DATE) return sheetText(textOf(cell));
  column.numFmt = "yyyy-mm-dd";
  return daysBetween(EXCEL_EPOCH, cell.date);
}

function sheetText(text: string): string {
  if (text.length > LONGEST_SHEET_TEXT) {
    throw tooLarge(
      `A workbook's cell holds ${formatCount(LONGEST_SHEET_TEXT)} characters at most.`,
    );
  }
  // Excel reads _x0041_ as "A", unless its first underscore is itself written that way.
  return withoutControls(text).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

function tooLarge(limit: string): Failure {
  return failure({ code: "too-large", message: `${limit} Write CSV instead, which has no limit.` });
}
