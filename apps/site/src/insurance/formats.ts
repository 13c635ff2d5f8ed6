import { dateParts, formatDollars, type IsoDate, MONTH_NAMES } from "@reckoner/values";

export function money(dollars: number): string {
  return formatDollars(dollars, "always");
}

/** For a chart's axis: `$12k`. */
export function shortMoney(dollars: number): string {
  return `$${dollars.toLocaleString("en-US", { notation: "compact", maximumFractionDigits: 2 })}`.replace(
    "K",
    "k",
  );
}

/** `4 Mar 2026`. */
export function shortDate(date: IsoDate): string {
  return `${dateParts(date).day} ${periodName(date.slice(0, "2026-03".length))}`;
}

/** `2026-03` as `Mar 2026`. A year, or any other name of a group, stays as it is. */
export function periodName(period: string): string {
  const [, year, month] = /^(\d{4})-(\d\d)$/.exec(period) ?? [];
  const name = MONTH_NAMES[Number(month) - 1];
  return name === undefined ? period : `${name.slice(0, 3)} ${year}`;
}
