import {
  amountsIn,
  type CellDate,
  type CellReader,
  type Column,
  datesIn,
  type Row,
  type Table,
} from "@reckoner/tables";
import { accept, type IsoDate, plainTyping, quote, type Result, refuse } from "@reckoner/values";
import type { Buyer } from "../buying/buyer.ts";
import type { Input } from "../buying/inputs.ts";
import { parseBuyers, parseCounts } from "../buying/joint-buyers.ts";
import { type Purchase, parseHousing } from "../buying/purchase.ts";
import { parsePropertyType } from "../property.ts";
import type { FoundColumns } from "./columns.ts";

/** What a row may say in its own cells. Its date may be only a month. */
interface Cells extends Omit<Purchase, "date"> {
  readonly date: CellDate;
  readonly owned: readonly number[];
}

/** A reader for each input. Each gives the row's own cell or, if that is empty, the default. */
export type InputReaders = { readonly [Key in Input]: CellReader<Cells[Key] | undefined> };

export function inputReaders(
  table: Table,
  columns: FoundColumns,
  defaults: Partial<Purchase>,
): InputReaders {
  const amounts = (column: Column): CellReader<number> => amountsIn(table, column);
  const dates = (column: Column): CellReader<CellDate> => datesIn(table, column);
  const days = (column: Column): CellReader<IsoDate> => {
    const dateOf = dates(column);
    return (row) => {
      const cell = dateOf(row);
      return cell.ok ? accept(cell.value.date) : cell;
    };
  };
  const { date } = defaults;

  return {
    price: reader(columns.price, amounts, defaults.price),
    marketValue: reader(columns.marketValue, amounts, defaults.marketValue),
    residentialValue: reader(columns.residentialValue, amounts, defaults.residentialValue),
    date: reader(columns.date, dates, date === undefined ? undefined : { date, first: date }),
    optionDate: reader(columns.optionDate, days, defaults.optionDate),
    topDate: reader(columns.topDate, days, defaults.topDate),
    receivedDate: reader(columns.receivedDate, days, defaults.receivedDate),
    buyers: reader<readonly Buyer[]>(columns.buyers, words(parseBuyers), defaults.buyers),
    owned: reader(columns.owned, words(parseCounts), undefined),
    type: reader(columns.type, words(parsePropertyType), defaults.type),
    housing: reader(columns.housing, words(parseHousing), defaults.housing),
    married: reader(columns.married, words(parseTick), defaults.married),
    singleSenior: reader(columns.singleSenior, words(parseTick), defaults.singleSenior),
    coOwner: reader(columns.coOwner, words(parseTick), defaults.coOwner),
  };
}

function reader<Value>(
  column: Column | undefined,
  cellsIn: (column: Column) => CellReader<Value>,
  fallback: Value | undefined,
): CellReader<Value | undefined> {
  const otherwise = accept(fallback);
  if (column === undefined) return () => otherwise;
  const read = cellsIn(column);
  return (row) => {
    const cell = read(row);
    return cell.ok || !isBlank(row.text(column)) ? cell : otherwise;
  };
}

/** People, and URA, put a dash in a cell that does not apply. */
function isBlank(text: string): boolean {
  return /^(|[-–—]|n\/?a)$/i.test(text);
}

function parseTick(text: string): Result<boolean> {
  const answer = plainTyping(text).toLowerCase();
  if (/^(y|yes|true|1|x|✓)$/.test(answer)) return accept(true);
  if (/^(n|no|false|0)$/.test(answer)) return accept(false);
  return refuse("not-yes-or-no", `${quote(text)} is not yes or no.`);
}

function words<Value>(
  parse: (text: string) => Result<Value>,
): (column: Column) => CellReader<Value> {
  return (column) => (row: Row) => {
    const cell = parse(row.text(column));
    return cell.ok ? cell : { ok: false, problem: { ...cell.problem, field: column.name } };
  };
}
