import { type CellObject, type Range, utils, type WorkSheet } from "@e965/xlsx";
import { failure, formatCount } from "@reckoner/values";
import { isFilled, type Value } from "../cell.ts";
import type { SplitEntry } from "../entry.ts";
import { MOST_READ_CELLS } from "../limits.ts";
import { type BookSettings, valueOfCell } from "./sheet-cell.ts";

type Cells = readonly (CellObject | undefined)[];

/** A cell may be merged to the far edge of the sheet, though no table is that wide. */
const WIDEST_MERGE = 256;
const SUM_OF_COLUMN = /^(?:SUM\(|SUBTOTAL\(\d+[,;])([A-Z]+)\d+:\1\d+\)$/;

/** A sheet's rows that are not empty, as its owner sees them: a merged cell is in all that it covers. */
export function* rowsOf(sheet: WorkSheet, settings: BookSettings): Generator<SplitEntry> {
  const data: readonly (Cells | undefined)[] = sheet["!data"] ?? [];
  const waiting = (sheet["!merges"] ?? []).toSorted((a, b) => b.s.r - a.s.r);
  let merges: Range[] = [];
  let width = 0;

  for (const [index, cells = []] of data.entries()) {
    while (waiting.at(-1)?.s.r === index) merges.push(...waiting.splice(-1));
    if (merges.length > 0) merges = merges.filter(({ e }) => e.r >= index);

    const content: Value[] = [];
    cells.forEach((cell, column) => {
      put(content, column, valueOfCell(cell, settings));
    });
    const filled = content.filter(isFilled).length;
    if (filled === 0) continue;
    width = Math.max(width, content.length);
    checkSpread(index + 1, width);

    for (const { s, e } of merges) {
      const value = valueOfCell(data[s.r]?.[s.c], settings);
      // A title or a footnote that is merged across the table is still one cell, not a record.
      const last = filled === 1 && s.r === index ? s.c : Math.min(e.c, s.c + WIDEST_MERGE);
      for (let column = s.c; column <= last; column++) put(content, column, value);
    }
    yield { line: index + 1, content, problem: undefined, isSum: cells.some(sumsItsColumn) };
  }
}

function sumsItsColumn(cell: CellObject | undefined, column: number): boolean {
  const [, letters] = (cell?.f && SUM_OF_COLUMN.exec(cell.f.replaceAll("$", ""))) || [];
  return letters !== undefined && utils.decode_col(letters) === column;
}

function put(content: Value[], column: number, value: Value): void {
  if (value === "") return;
  while (content.length < column) content.push("");
  content[column] = value;
}

/** One stray cell far from the rest makes a small file into billions of empty cells. */
function checkSpread(rows: number, columns: number): void {
  if (rows * columns <= MOST_READ_CELLS) return;
  const message =
    `A sheet runs to row ${formatCount(rows)} and column ${formatCount(columns)}, and the ` +
    `limit is ${formatCount(MOST_READ_CELLS)} cells. Clear any stray cells, or save it as CSV.`;
  throw failure({ code: "too-large", message });
}
