import { type IsoDate, printable } from "@reckoner/values";
import { splitCurrency } from "./currency.ts";

/** A workbook's number that is shown in some way: as a date, a time, a percentage, a code. */
export interface Formatted {
  /** A date or a time is in days, as Excel's 1900 system counts them. */
  readonly number: number;
  /** Excel's code for it, such as `0%`. */
  readonly format: string;
  readonly isDate: boolean;
  /** As text that loses nothing: `018956`, `25%`, `2024-01-05 14:30:00`. */
  readonly text: string;
}

/** A workbook's cell that has no value to read. */
export interface Spoilt {
  readonly fault: "error-cell" | "uncalculated-formula";
  /** `#N/A`, or the formula. */
  readonly text: string;
}

/** What a cell of a user's table holds. Only a workbook has anything but text. */
export type Value = string | number | boolean | Formatted | Spoilt;

/** What can be written to a cell. In a workbook, each kind becomes a cell of that kind. */
export type Cell = Value | { readonly date: IsoDate } | { readonly dollars: number } | undefined;

const FIGURE = /^[-+(]?[.,]?\d[\d\s.,'’/:-]*(?:e[-+]?\d+|[km%)])?$|^-$/i;

export function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell !== "object") return cell === undefined ? "" : String(cell);
  if ("text" in cell) return cell.text;
  return "date" in cell ? cell.date : cell.dollars.toFixed(2);
}

/** The number in a workbook's cell, however it is shown, unless that is as a date or a time. */
export function numberIn(value: Value): number | undefined {
  if (typeof value === "number") return value;
  return isFormatted(value) && !value.isDate ? value.number : undefined;
}

/** The quick way to read a cell of 1 to 11 digits, as most are. */
export function wholeNumberIn(text: string): number | undefined {
  if (text.length === 0 || text.length > 11) return undefined;
  let number = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 0x30;
    if (digit < 0 || digit > 9) return undefined;
    number = number * 10 + digit;
  }
  return number;
}

export function isFormatted(value: Value): value is Formatted {
  return typeof value === "object" && "format" in value;
}

/** Whether a cell is something like a number or a date, and so is unlikely to name a column. */
export function isFigure(value: Value): boolean {
  if (typeof value !== "string") return typeof value !== "boolean";
  return FIGURE.test(value) || FIGURE.test(splitCurrency(value).figure);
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
