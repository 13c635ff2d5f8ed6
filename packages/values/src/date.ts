/** A day that exists, as `YYYY-MM-DD`. Two of them compare correctly with `<`. */
export type IsoDate = string;

export const MONTH_NAMES = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
] as const;

const MILLISECONDS_IN_DAY = 86_400_000;
const SINGAPORE_OFFSET = 8 * 3_600_000;

/** Months count from 1, here and throughout. */
export function daysInMonth(year: number, month: number): number {
  return (Date.UTC(year, month) - Date.UTC(year, month - 1)) / MILLISECONDS_IN_DAY;
}

/** The date with these parts, or nothing if there is no such day in the years 1000 to 9999. */
export function dateFrom(year: number, month: number, day: number): IsoDate | undefined {
  const exists = month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return exists && year >= 1000 && year <= 9999
    ? dateAt(Date.UTC(year, month - 1, day))
    : undefined;
}

export function dateParts(date: IsoDate): { year: number; month: number; day: number } {
  return {
    year: Number(date.slice(0, 4)),
    month: Number(date.slice(5, 7)),
    day: Number(date.slice(8, 10)),
  };
}

export function isIsoDate(text: string): boolean {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const { year, month, day } = dateParts(text);
  return year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return dateAt(Date.parse(date) + days * MILLISECONDS_IN_DAY);
}

/** The same day of a later month, or that month's last day if it is too short. */
export function addMonths(date: IsoDate, months: number): IsoDate {
  const { year, month, day } = dateParts(date);
  const lastDay = daysInMonth(year, month + months);
  return dateAt(Date.UTC(year, month - 1 + months, Math.min(day, lastDay)));
}

/** Negative when `to` is the earlier. */
export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / MILLISECONDS_IN_DAY;
}

/** `"2021-12-16"` as `"16 December 2021"`. */
export function formatDate(date: IsoDate): string {
  const { year, month, day } = dateParts(date);
  return `${day} ${MONTH_NAMES[month - 1]} ${year}`;
}

/** The date in Singapore at an instant, which is a `Date` or milliseconds as from `Date.now()`. */
export function singaporeDate(instant: Date | number): IsoDate {
  return dateAt(Number(instant) + SINGAPORE_OFFSET);
}

function dateAt(instant: number): IsoDate {
  return new Date(instant).toISOString().slice(0, 10);
}
