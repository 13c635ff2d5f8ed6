import { dateFrom, daysInMonth, type IsoDate, isIsoDate, MONTH_NAMES } from "./date.ts";
import { accept, type Result, refuse } from "./result.ts";
import { plainTyping, quote } from "./text.ts";

/** Whether `03/04/2023` has its day or its month first. */
export type DateOrder = "dmy" | "mdy";

/** Why a date is refused. */
export type DateCode = "empty" | "not-date" | "no-such-date";

const YEAR_FIRST = /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/;
const DAY_FIRST = /^(?<day>\d\d?)([-/.])(?<month>\d\d?)\2(?<year>\d{4}|\d\d)$/;
const MONTH_FIRST = /^(?<month>\d\d?)([-/.])(?<day>\d\d?)\2(?<year>\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/ ]?(?<month>[a-z]+)\.?,?[-/ ]?(?<year>\d{4}|\d\d)$/;
const NAME_THEN_DAY =
  /^(?<month>[a-z]+)\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4}|\d\d)$/;

/** Reads `2023-04-27`, `27/04/2023`, `27.4.2023`, `27 Apr 2023`, `27-Apr-23` or `April 27, 2023`. */
export function parseDate(text: string, order: DateOrder = "dmy"): Result<IsoDate, DateCode> {
  if (order !== "dmy" && order !== "mdy")
    throw new RangeError('The order of a date is "dmy" or "mdy".');
  if (isIsoDate(text)) return accept(text);
  const typed = plainTyping(text);
  if (typed === "") return refuse("empty", "Please enter a date, such as 27 Apr 2023.");

  const numeric = order === "mdy" ? MONTH_FIRST : DAY_FIRST;
  const parts = [YEAR_FIRST, numeric, DAY_THEN_NAME, NAME_THEN_DAY]
    .map((form) => form.exec(typed.toLowerCase())?.groups)
    .find((groups) => groups !== undefined);
  const month = parts?.month === undefined ? undefined : parseMonth(parts.month);
  const year = fullYear(parts?.year ?? "");
  if (month === undefined || year < 1000) {
    const message = `${quote(typed)} is not a date. Write it like 2023-04-27 or 27 Apr 2023.`;
    return refuse("not-date", message);
  }

  const date = dateFrom(year, month, Number(parts?.day));
  if (date !== undefined) return accept(date);
  return refuse("no-such-date", `${quote(typed)} is not a date: ${whyNot(year, month, order)}.`);
}

/** A month's number, from its digits or from three or more letters of its name. */
export function parseMonth(text: string): number | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  const start = text.toLowerCase();
  const index = MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(start));
  return text.length >= 3 && index >= 0 ? index + 1 : undefined;
}

/** Two-digit years run from 1969 to 2068, as in POSIX. */
export function fullYear(digits: string): number {
  const year = Number(digits);
  if (digits.length !== 2) return year;
  return year + (year < 69 ? 2000 : 1900);
}

function whyNot(year: number, month: number, order: DateOrder): string {
  const name = MONTH_NAMES[month - 1];
  if (name !== undefined) return `${name} ${year} has days 1 to ${daysInMonth(year, month)}`;
  const advice = order === "dmy" ? "day first, as in 27/04/2023" : "month first, as in 04/27/2023";
  return `there is no month ${month}. Put the ${advice}`;
}
