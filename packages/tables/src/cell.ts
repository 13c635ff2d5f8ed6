import { type IsoDate, printable } from "@reckoner/values";

/** What a cell of a user's table holds. Only a workbook has anything but text. */
export type Value = string | number | { readonly date: IsoDate };

/** What can be written to a cell. In a workbook, each kind becomes a cell of that kind. */
export type Cell = Value | { readonly dollars: number } | undefined;

const FIGURE = /^[-+(]?(?:s?\$|sgd)? ?[.,]?\d[\d\s.,'’/:-]*(?:e[-+]?\d+|[km%)])?$/i;

export function textOf(cell: Cell): string {
  if (typeof cell !== "object") return cell === undefined ? "" : String(cell);
  return "date" in cell ? cell.date : cell.dollars.toFixed(2);
}

/** Whether a cell is something like a number or a date, and so is unlikely to name a column. */
export function isFigure(value: Value): boolean {
  return typeof value !== "string" || FIGURE.test(value);
}

export function isWords(value: Value): boolean {
  return value !== "" && !isFigure(value);
}

export function isFilled(value: Value): boolean {
  return value !== "";
}

/** Spreadsheets keep 15 digits. Any more are left over from binary: 0.30000000000000004. */
export function withoutBinaryNoise(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}

/** Keeps tabs and line breaks, and drops what a terminal would act on. */
export function withoutControls(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.replace(/[^\t\n\r]+/g, printable);
}
