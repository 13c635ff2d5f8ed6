import type { TableOptions } from "@reckoner/tables";
import { isNumber, type ListStyle, roleOfCommas, wordsOf } from "../numbers/list.ts";

/** No shorter run of 1, 2, 3 and so on is taken for a column of row numbers. */
const LEAST_TO_COUNT_ROWS = 8;

/** How the file's list of numbers is written, going by its opening, or nothing if it is a table. */
export function listStyleOf(
  opening: string,
  decimal: TableOptions["decimal"],
): ListStyle | undefined {
  const lines = opening.split(/\r\n|\r|\n/);
  // The opening may stop in the middle of a number.
  if (lines.length > 100) lines.pop();
  const cellsOf = (line: string): string[] => wordsOf(line.replace(/[,，、]/g, " "));
  const titleLines = lines.findIndex((line) => isMostlyNumbers(cellsOf(line)));
  if (titleLines < 0)
    return lines.some((line) => /\d/.test(line))
      ? undefined
      : { commas: "separate", titleLines: 0 };

  const body = lines.slice(titleLines).filter((line) => cellsOf(line).length > 0);
  const commas = decimal === "comma" ? "decimal" : roleOfCommas(wordsOf(body.join(" ")));
  const rows = body.map(commas === "separate" ? cellsOf : wordsOf);
  const heading = lines.slice(0, titleLines).findLast((line) => cellsOf(line).length > 0);
  const width = rows[0]?.length ?? 0;
  const hasCells = /[,;\t]/.test(body[0] ?? "");

  if (width > 1 && hasCells && countsRows(rows.map(([first]) => Number(first)))) return undefined;
  if (heading === undefined) return { commas, titleLines };
  // Words over numbers head a table's columns, unless the rows are too wide for them.
  const isTitle =
    width > 1 && (hasCells ? !/[,;\t]/.test(heading) : cellsOf(heading).length !== width);
  return isTitle ? { commas, titleLines } : undefined;
}

/** Whether the numbers go up or down by one, as row numbers do, but for a few rows taken out. */
export function countsRows(numbers: readonly number[], least = LEAST_TO_COUNT_ROWS): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const goesBy = (unit: number): boolean =>
    steps.every((step) => step * unit >= 1) &&
    steps.filter((step) => step === unit).length >= 0.9 * steps.length;
  return numbers.length >= least && (goesBy(1) || goesBy(-1));
}

/** One slip of the finger does not make a line of numbers a heading, but `Date,Ball 1,2,3,Bonus` is one. */
function isMostlyNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumber).length;
  const words = cells.filter((cell) => /^\D{2,}$/.test(cell)).length;
  const isHeading = words > 1 && !isNumber(cells[0] ?? "");
  return !isHeading && numbers > 0 && numbers >= (2 * cells.length) / 3;
}
