import type { CellDate, Row } from "@reckoner/tables";
import {
  accept,
  formatDate,
  formatDollars,
  type IsoDate,
  type Result,
  refuse,
} from "@reckoner/values";
import type { Input } from "../buying/inputs.ts";
import { withCounts } from "../buying/joint-buyers.ts";
import type { Terms } from "../buying/purchase.ts";
import { quickAbsd, quickBsd, type Tariff, tariffOf } from "../buying/tariff.ts";
import { type Property, propertyProblem, type Valuation, valuationOf } from "../property.ts";
import type { FoundColumns } from "./columns.ts";
import type { InputReaders } from "./read-inputs.ts";

export interface PricedRow {
  readonly date: IsoDate;
  readonly bsd: number;
  /** Not known for a home with no buyer. */
  readonly absd: number | undefined;
  readonly note: string;
}

/** What a row's terms come to. A row with only a month has the tariff of its first day too. */
interface Pricing {
  readonly terms: Terms;
  readonly tariff: Tariff;
  readonly firstDay?: { readonly name: string; readonly tariff: Result<Tariff> };
}

/** The inputs, other than the date, that choose a row's tariff. */
export const TERM_INPUTS = [
  "buyers",
  "owned",
  "type",
  "housing",
  "married",
  "singleSenior",
  "coOwner",
  "optionDate",
  "topDate",
  "receivedDate",
] as const satisfies readonly Input[];

/** The cache starts again when it is full, to keep memory flat. */
const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 200;

/** Prices rows one by one. Rows with the same terms share the work of finding their rates. */
export function rowPricer(
  read: InputReaders,
  columns: FoundColumns,
): (row: Row) => Result<PricedRow> {
  const termColumns = TERM_INPUTS.flatMap((input) => columns[input] ?? []);
  const remembered = new Map<CellDate | string, Result<Pricing>>();

  function pricingFor(row: Row, day: CellDate): Result<Pricing> {
    let cells = "";
    for (const column of termColumns) cells += `\0${row.text(column)}`;
    // Like dates are one object, which is much quicker to look up than text.
    const key = cells === "" ? day : day.first + day.date + cells;
    let pricing = remembered.get(key);
    if (pricing === undefined) {
      pricing = pricingOf(row, day, read);
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      if (cells.length <= LONGEST_REMEMBERED) remembered.set(key, pricing);
    }
    return pricing;
  }

  return (row) => {
    if (row.problem) return { ok: false, problem: row.problem };
    const price = read.price(row);
    if (!price.ok) return price;
    if (price.value === undefined) return refuse("empty", "The row has no price.");
    const day = read.date(row);
    if (!day.ok) return day;
    if (day.value === undefined) return refuse("empty", "The row has no date.");
    const pricing = pricingFor(row, day.value);
    if (!pricing.ok) return pricing;

    const marketValue = read.marketValue(row);
    if (!marketValue.ok) return marketValue;
    const residentialValue = read.residentialValue(row);
    if (!residentialValue.ok) return residentialValue;
    return priced(pricing.value, {
      price: price.value,
      type: pricing.value.terms.type,
      marketValue: marketValue.value,
      residentialValue: residentialValue.value,
    });
  };
}

function priced(pricing: Pricing, property: Property): Result<PricedRow> {
  const problem = propertyProblem(property);
  if (problem) return { ok: false, problem };

  const value = valuationOf(property);
  const { terms, tariff, firstDay } = pricing;
  const row = {
    date: terms.date,
    bsd: quickBsd(tariff, value),
    absd: quickAbsd(tariff, value),
    note: tariff.note,
  };
  if (firstDay === undefined) return accept(row);
  return accept({ ...row, note: `${firstDayNote(firstDay, value, row)} ${row.note}`.trim() });
}

function firstDayNote(
  { name, tariff }: NonNullable<Pricing["firstDay"]>,
  value: Valuation,
  onLastDay: PricedRow,
): string {
  const start = "The month's last day is taken.";
  if (!tariff.ok) return `${start} ${tariff.problem.message}`;
  const bsd = quickBsd(tariff.value, value);
  const absd = quickAbsd(tariff.value, value);
  const differences = [];
  if (bsd !== onLastDay.bsd) differences.push(`BSD would be ${formatDollars(bsd)}`);
  if (absd !== onLastDay.absd) differences.push(`ABSD would be ${formatDollars(absd ?? 0)}`);
  return differences.length === 0 ? "" : `${start} On ${name}, ${differences.join(" and ")}.`;
}

function pricingOf(row: Row, day: CellDate, read: InputReaders): Result<Pricing> {
  const terms = termsOf(row, day, read);
  if (!terms.ok) return terms;
  const tariff = tariffOf(terms.value);
  if (!tariff.ok) return tariff;
  const pricing = { terms: terms.value, tariff: tariff.value };

  // An option is never exercised before it is granted.
  const { optionDate } = terms.value;
  const first = optionDate !== undefined && optionDate > day.first ? optionDate : day.first;
  const earlier = first === day.date ? tariff : tariffOf({ ...terms.value, date: first });
  if (earlier.ok && hasSameRates(earlier.value, tariff.value)) return accept(pricing);
  return accept({ ...pricing, firstDay: { name: formatDate(first), tariff: earlier } });
}

function hasSameRates(one: Tariff, other: Tariff): boolean {
  return one.schedule === other.schedule && one.absdPercent === other.absdPercent;
}

function termsOf(row: Row, { date }: CellDate, read: InputReaders): Result<Terms> {
  const unreadable = TERM_INPUTS.map((input) => read[input](row)).find((cell) => !cell.ok);
  if (unreadable) return unreadable;

  const cell = <Value>(reader: (row: Row) => Result<Value>): Value | undefined => {
    const result = reader(row);
    return result.ok ? result.value : undefined;
  };
  const [named, counts] = [cell(read.buyers), cell(read.owned)];
  const buyers = named && counts ? withCounts(named, counts) : accept(named);
  if (!buyers.ok) return buyers;
  return accept({
    date,
    buyers: buyers.value,
    type: cell(read.type),
    housing: cell(read.housing),
    married: cell(read.married),
    singleSenior: cell(read.singleSenior),
    coOwner: cell(read.coOwner),
    optionDate: cell(read.optionDate),
    topDate: cell(read.topDate),
    receivedDate: cell(read.receivedDate),
  });
}
