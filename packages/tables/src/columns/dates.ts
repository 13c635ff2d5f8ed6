import {
  accept,
  addDays,
  type DateOrder,
  dateFrom,
  daysInMonth,
  failure,
  fullYear,
  type IsoDate,
  parseDate,
  parseMonth,
  plainTyping,
  quote,
  type Result,
  refuse,
} from "@reckoner/values";
import { textOf } from "../cell.ts";
import type { Table } from "../table.ts";
import { type CellReader, cellReader, spellingsIn } from "./cell-reader.ts";
import type { Column } from "./find-column.ts";

/** The day in a cell. For a month, `date` is its last day and `first` its first. */
export interface CellDate {
  readonly date: IsoDate;
  readonly first: IsoDate;
}

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME_OF_DAY =
  /(?:,? |t)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|sgt)?(?:[+-]\d\d(?::?\d\d)?)?$/i;
const NUMERIC = /^(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const MONTHS = [
  /^(?<year>\d{4})[-/ ](?<month>\d\d?|[a-z]+)$/i,
  /^(?<month>\d\d?)[-/.](?<year>\d{4})$/,
  /^(?<month>[a-z]+)\.?,?[-/ ]?'?(?<year>\d{4}|\d\d)$/i,
];

/** Excel counts days from here. Only those from 1982 to 2064 are believed to be dates. */
const EXCEL_EPOCH = "1899-12-30";
const EXCEL_SERIAL = /^([345]\d{4})(?:\.\d+)?$/;

/** Among this many dates that could go either way, one alone with its month first is a typo. */
const TOO_MANY_TO_TURN = 10;
/** Over a century of days. The cache starts again when it is full, to keep memory flat. */
const MOST_REMEMBERED = 40_000;
const LONGEST_DATE = 60;

/** Reads a column of days or months. Cells with the same text give the same object. */
export function datesIn(table: Table, column: Column): CellReader<CellDate> {
  const order = table.options.dateOrder ?? settleDateOrder(table, column);
  const other = order === "dmy" ? "mdy" : "dmy";
  const remembered = new Map<string, Result<CellDate>>();

  const read = (text: string): Result<CellDate> => {
    const result = parseCellDate(text, order);
    if (result.ok || table.options.dateOrder || !parseCellDate(text, other).ok) return result;
    const { code, message } = result.problem;
    return refuse(code, `${message} If every date is like this one, use --date-order ${other}.`);
  };

  return cellReader(column, (value) => {
    const text = textOf(value);
    const known = remembered.get(text);
    if (known !== undefined) return known;

    const result = read(text);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    // The key is a copy, since a slice would keep its whole piece of the file alive.
    if (text.length <= LONGEST_DATE) remembered.set([...text].join(""), result);
    return result;
  });
}

function parseCellDate(text: string, order: DateOrder): Result<CellDate> {
  const bare = dayPart(text);
  const month = monthIn(bare);
  if (month !== undefined) return accept(month);

  const serial = EXCEL_SERIAL.exec(bare)?.[1];
  const day = serial
    ? accept(addDays(EXCEL_EPOCH, Number(serial)))
    : parseDate(bare.replace(COMPACT, "$1-$2-$3"), order);
  return day.ok ? accept({ date: day.value, first: day.value }) : day;
}

function dayPart(text: string): string {
  return plainTyping(text).replace(WEEKDAY, "").replace(TIME_OF_DAY, "");
}

function monthIn(text: string): CellDate | undefined {
  const parts = MONTHS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (parts === undefined) return undefined;
  const year = fullYear(parts.year ?? "");
  const month = parseMonth(parts.month ?? "") ?? 0;
  const first = dateFrom(year, month, 1);
  const date = first && dateFrom(year, month, daysInMonth(year, month));
  return first && date ? { date, first } : undefined;
}

function settleDateOrder(table: Table, column: Column): DateOrder {
  const { dayFirst, monthFirst, either } = evidenceIn(spellingsIn(table, column));
  const name = quote(column.name);
  const isTypo = monthFirst.length === 1 && either.length >= TOO_MANY_TO_TURN;

  if (monthFirst.length > dayFirst.length && !isTypo) {
    table.addNote(`${name} is read month first, because of ${quote(monthFirst[0] ?? "")}.`);
    return "mdy";
  }
  if (either.length === 0 || dayFirst.length > monthFirst.length) return "dmy";
  if (dayFirst.length === 0) {
    const example = quote(either[0] ?? "");
    table.addNote(`Dates like ${example} are read day first. If not, use --date-order mdy.`);
    return "dmy";
  }
  const message =
    `${name} has both ${quote(dayFirst[0] ?? "")} and ${quote(monthFirst[0] ?? "")}. ` +
    "Say whether the day or the month comes first with --date-order dmy or --date-order mdy.";
  throw failure({ code: "ambiguous-date-order", message, field: column.name });
}

function evidenceIn(
  cells: readonly string[],
): Record<"dayFirst" | "monthFirst" | "either", string[]> {
  const dayFirst: string[] = [];
  const monthFirst: string[] = [];
  const either: string[] = [];
  for (const cell of cells) {
    const [, first, , second] = (/^\d{4}/.test(cell) ? null : NUMERIC.exec(dayPart(cell))) ?? [];
    const [left, right] = [Number(first), Number(second)];
    if (left > 12 && left <= 31 && right <= 12) dayFirst.push(cell);
    else if (right > 12 && right <= 31 && left <= 12) monthFirst.push(cell);
    else if (left <= 12 && right <= 12 && left !== right) either.push(cell);
  }
  return { dayFirst, monthFirst, either };
}
