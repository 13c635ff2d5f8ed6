import { failure, type Remedy } from "@reckoner/values";
import type { Column } from "../row.ts";
import type { Table } from "../table.ts";
import { holdsDates } from "./dates.ts";
import { columnRemedy, listColumns } from "./find-column.ts";
import { NO_COLUMN, type WantedColumn } from "./headers.ts";

/** The columns of dates, other than those that are read. */
export function unreadDates(table: Table, read: readonly (Column | undefined)[]): Column[] {
  return table.columns.filter((column) => !read.includes(column) && holdsDates(table, column));
}

/** For a job that found no date column: throws if the table has dates after all. */
export function requireNoUnreadDates(
  unread: readonly Column[],
  wanted: WantedColumn,
  otherwise: string,
): void {
  if (unread.length === 0 || wanted.option === undefined) return;
  const hold = unread.length === 1 ? "holds" : "hold";
  const message = `No header names the ${wanted.what}, but ${listColumns(unread)} ${hold} dates.`;
  const remedies: Remedy[] = [
    ...columnRemedy(unread.length === 1 ? "To read it" : "To read one", wanted, unread),
    { when: otherwise, option: wanted.option, values: [NO_COLUMN] },
  ];
  throw failure({ code: "unread-dates", message, field: wanted.what, remedies });
}
