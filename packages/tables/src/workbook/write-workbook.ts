import { type Failure, failure, formatCount } from "@reckoner/values";
import writeXlsxFile, { type Cell as SheetCell } from "write-excel-file/universal";
import { type Cell, textOf, withoutControls } from "../cell.ts";
import { LONGEST_SHEET_TEXT, MOST_SHEET_ROWS, MOST_WRITTEN_CELLS } from "../limits.ts";

/** In characters. */
const NARROWEST_COLUMN = 10;
const WIDEST_COLUMN = 60;
const ROWS_MEASURED = 1000;
/** Excel takes 1900 for a leap year, so it misplaces any day before this one. */
const FIRST_EXCEL_DATE = "1900-03-01";

/** One sheet, with a bold header that stays in view and columns wide enough to read. */
export async function writeWorkbook(
  header: readonly string[],
  batches: AsyncIterable<readonly (readonly Cell[])[]>,
  sheet: string,
): Promise<Uint8Array> {
  const rows: SheetCell[][] = [
    header.map((name) => ({ value: sheetText(name), fontWeight: "bold" })),
  ];
  const widths = header.map((name) => name.length);
  const mostRows = Math.min(MOST_SHEET_ROWS - 1, Math.floor(MOST_WRITTEN_CELLS / header.length));

  for await (const batch of batches) {
    for (const cells of batch) {
      if (rows.length > mostRows) {
        throw tooLarge(`A workbook this wide may have ${formatCount(mostRows)} rows at most.`);
      }
      if (rows.push(cells.map(sheetCell)) > ROWS_MEASURED) continue;
      cells.forEach((cell, at) => {
        widths[at] = Math.max(widths[at] ?? 0, textOf(cell).length);
      });
    }
  }

  const columns = widths.map((width) => ({
    width: Math.min(Math.max(width + 3, NARROWEST_COLUMN), WIDEST_COLUMN),
  }));
  const file = await writeXlsxFile(rows, { sheet, columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}

function sheetCell(cell: Cell): SheetCell {
  if (typeof cell === "string") return sheetText(cell);
  if (typeof cell !== "object") return cell;
  if ("dollars" in cell) return { value: cell.dollars, format: "#,##0.00" };
  if (cell.date < FIRST_EXCEL_DATE) return cell.date;
  return { value: new Date(cell.date), format: "yyyy-mm-dd" };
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
