import { type DateOrder, quote, type Remedy } from "@reckoner/values";
import type { Column } from "../row.ts";
import type { Table } from "../table.ts";
import { spellingsIn } from "./cell-reader.ts";

/**
 * What a column shows of its order of day and month. `usual` is day first for want of any sign, and
 * `mixed` is both orders, so that nothing can be said of a date that could be either.
 */
export type ShownOrder = DateOrder | "usual" | "mixed";

const NUMERIC = /(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)(?!\d)/;
/** Among this many dates that could go either way, one alone with its month first is a typo. */
const TOO_MANY_TO_TURN = 10;
/** And so is one alone in either order, against this many in the other. */
const ENOUGH_TO_OUTVOTE = 3;

export function settleDateOrder(table: Table, column: Column): ShownOrder {
  if (table.options.dateOrder) return table.options.dateOrder;

  const cells = spellingsIn(table, column);
  const showing = (order: ReturnType<typeof orderOf>): string[] =>
    cells.filter((cell) => orderOf(cell) === order);
  const [dayFirst, monthFirst, either] = [showing("dmy"), showing("mdy"), showing("either")];
  const fewer = Math.min(dayFirst.length, monthFirst.length);
  const more = Math.max(dayFirst.length, monthFirst.length);
  const name = quote(column.name);

  const short = cells.find((cell) => /^\d\d-\d\d-\d\d$/.test(cell));
  if (short !== undefined) {
    const message = `Dates like ${quote(short)} are read with the year last. If it comes first, write it in full.`;
    table.assume({ code: "year-last", message });
  }

  if (fewer > 1 || (fewer === 1 && more < ENOUGH_TO_OUTVOTE && either.length > 0)) {
    const examples = `${quote(dayFirst[0] ?? "")} and ${quote(monthFirst[0] ?? "")}`;
    const message = `${name} has dates in both orders, such as ${examples}. Only those that can be read one way are read.`;
    table.assume({ code: "mixed-date-orders", message });
    return "mixed";
  }

  const isTypo = monthFirst.length === 1 && either.length >= TOO_MANY_TO_TURN;
  const isHeadedSo = dayFirst.length === 0 && /mm?[-/.]dd?[-/.]yy/i.test(column.name);
  if (isHeadedSo || (monthFirst.length > dayFirst.length && !isTypo)) {
    const reason = isHeadedSo ? "as its header says" : `because of ${quote(monthFirst[0] ?? "")}`;
    const message = `${name} is read month first, ${reason}.`;
    table.assume({ code: "month-first", message, remedies: [orderRemedy("If not", "dmy")] });
    return "mdy";
  }

  if (either.length === 0 || dayFirst.length > monthFirst.length) return "dmy";
  const message = `Dates like ${quote(either[0] ?? "")} are read day first.`;
  table.assume({ code: "day-first", message, remedies: [orderRemedy("If not", "mdy")] });
  return "usual";
}

/** The order that a numeric date must be in, or whether each order makes another day of it. */
export function orderOf(cell: string): DateOrder | "either" | undefined {
  const [, first, , second] = NUMERIC.exec(cell) ?? [];
  const [left, right] = [Number(first), Number(second)];
  if (left > 12 && left <= 31 && right <= 12) return "dmy";
  if (right > 12 && right <= 31 && left <= 12) return "mdy";
  return left <= 12 && right <= 12 && left !== right ? "either" : undefined;
}

export function orderRemedy(when: string, ...values: DateOrder[]): Remedy {
  return { when, option: "dateOrder", values };
}
