import { type Cell, textOf, withoutControls } from "../cell.ts";
import { guard } from "./text-guard.ts";

const NEEDS_NOTHING = /^(?:\w[\w ()./:$-]*)?$/;
/** Semicolons too: where they are the list separator, Excel would start a new cell at one. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
const THREE_DIGITS = Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, "0"));

/** One row, without its line break. */
export function csvLine(cells: readonly Cell[], delimiter: string): string {
  let line = csvCell(cells[0]);
  for (let index = 1; index < cells.length; index++) line += delimiter + csvCell(cells[index]);
  return line;
}

/** `String(number)`, which keeps each result in a cache and so costs a tenth of a long copy's time. */
function digitsOf(number: number): string {
  if (number < 1000 || number >= 2 ** 31 || !Number.isInteger(number)) return String(number);
  return digitsOf(Math.floor(number / 1000)) + THREE_DIGITS[number % 1000];
}

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return digitsOf(cell);
  if (typeof cell !== "string") return textOf(cell);
  if (NEEDS_NOTHING.test(cell)) return cell;
  const text = guard(withoutControls(cell));
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
