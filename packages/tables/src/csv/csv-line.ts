import { type Cell, textOf, withoutControls } from "../cell.ts";
import { guard } from "./text-guard.ts";

const NEEDS_NOTHING = /^(?:\w[\w ()./:$-]*)?$/;
/** Semicolons too: where they are the list separator, Excel would start a new cell at one. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** One row, without its line break. */
export function csvLine(cells: readonly Cell[], delimiter: string): string {
  let line = csvCell(cells[0]);
  for (let index = 1; index < cells.length; index++) line += delimiter + csvCell(cells[index]);
  return line;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return textOf(cell);
  if (NEEDS_NOTHING.test(cell)) return cell;
  const text = guard(withoutControls(cell));
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
