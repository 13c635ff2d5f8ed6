import {
  type Assumption,
  type Failure,
  failure,
  formatCount,
  listOf,
  quote,
  type Remedy,
} from "@reckoner/values";
import { textOf, type Value } from "../cell.ts";
import type { Column, Row } from "../row.ts";
import {
  fitting,
  type Headers,
  keyOf,
  NO_COLUMN,
  parseHeader,
  type WantedColumn,
} from "./headers.ts";

/** What a column is chosen from. */
export interface Headed {
  readonly columns: readonly Column[];
  readonly sample: readonly Row[];
}

const POSITION = /^\d{1,3}$/;
const MOST_LISTED = 30;
const FEWEST_TO_COUNT = 3;

/** `groups` is the upper row of a header of two. */
export function nameColumns(
  header: readonly Value[],
  groups: readonly Value[],
  width: number,
): Column[] {
  const taken = new Set<string>();
  // Where every column has a name of its own in the lower row, that is name enough.
  const isLowerWhole = !header.some((cell, index) => cell !== "" && cell === groups[index]);
  return Array.from({ length: width }, (_, index) => {
    const own = textOf(header[index]);
    const whole = [...new Set([textOf(groups[index]), own])].join(" ").trim();
    let name = (isLowerWhole ? own : whole) || `column ${index + 1}`;
    while (taken.has(name)) name = `${name} (column ${index + 1})`;
    taken.add(name);
    return { index, name, headers: [...new Set([whole, own])] };
  });
}

/** A count of how many of the wanted columns a row names. */
export function namesIn(wanted: readonly WantedColumn[]): (cells: readonly Value[]) => number {
  const tests = wanted.map(({ headers, chosen = "" }) => {
    const isName = !POSITION.test(chosen) && chosen !== NO_COLUMN;
    return [...headers, isName ? [chosen] : []].map(fitting);
  });
  return (cells) => {
    const headers = cells.filter((cell) => typeof cell === "string").map(parseHeader);
    return tests.filter((ways) => ways.some((fits) => headers.some(fits))).length;
  };
}

/** The user's choice, or else the columns that fit in the surest way. */
export function candidatesFor({ columns, sample }: Headed, wanted: WantedColumn): Column[] {
  const { chosen } = wanted;
  if (chosen === NO_COLUMN) return [];
  const parsed = columns.map((column) => ({ column, forms: column.headers.map(parseHeader) }));
  /** Both rows of a header are heard before the lower alone, or "Rent Price" would be the price. */
  const inTiers = (ways: readonly Headers[]): Column[][] =>
    [0, 1].flatMap((form) =>
      ways.map(fitting).map((fits, tier) =>
        parsed
          .filter(({ forms }) => forms[form] && fits(forms[form]))
          .map(({ column }) => column)
          .filter((column) => tier === 0 || columns.length === 1 || !countsRows(sample, column)),
      ),
    );

  const isRepeated = columns.filter(({ headers }) => headers[0] === chosen).length > 1;
  const tiers =
    chosen === undefined
      ? inTiers(wanted.headers)
      : [
          columns.filter(({ name }) => name === chosen && !isRepeated),
          ...inTiers([[chosen]]),
          columns.filter(({ index }) => String(index + 1) === chosen.trim()),
        ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** Throws if several columns fit, or if the user's choice is not there. */
export function findColumn(table: Headed, wanted: WantedColumn): Column | undefined {
  const candidates = candidatesFor(table, wanted);
  if (candidates.length > 1) throw severalColumns(candidates, wanted);
  const isChosen = wanted.chosen !== undefined && wanted.chosen !== NO_COLUMN;
  if (candidates.length === 0 && isChosen) throw noColumn(table.columns, wanted);
  return candidates[0];
}

function severalColumns(candidates: readonly Column[], wanted: WantedColumn): Failure {
  const advice = wanted.option === undefined ? " Rename all but one." : "";
  const message = `Several columns could be the ${wanted.what}: ${listColumns(candidates)}.${advice}`;
  const remedies = columnRemedy("To choose one", wanted, candidates);
  return failure({ code: "several-columns", message, field: wanted.what, remedies });
}

export function noColumn(columns: readonly Column[], wanted: WantedColumn): Failure {
  const { what, chosen } = wanted;
  const missing =
    chosen === undefined ? `No ${what} column was found` : `There is no column ${quote(chosen)}`;
  const seen = `The ${columns.length === 1 ? "only column is" : "columns are"} ${listColumns(columns)}`;
  const remedies = columnRemedy("To choose one", wanted, columns);
  return failure({ code: "no-column", message: `${missing}. ${seen}.`, field: what, remedies });
}

/** Says which column was taken, unless its header already does. */
export function columnTaken(column: Column, { what, option, chosen }: WantedColumn): Assumption[] {
  if (keyOf(column.name) === keyOf(what)) return [];
  const message = `The ${what} is taken from ${quote(column.name)}.`;
  const remedies = option && chosen === undefined ? [{ when: "For another", option }] : [];
  return [{ code: "column-taken", message, remedies }];
}

export function columnRemedy(
  when: string,
  { option }: WantedColumn,
  columns: readonly Column[],
): Remedy[] {
  if (option === undefined || columns.length === 0) return [];
  return [{ when, option, values: columns.map(({ name }) => name) }];
}

export function listColumns(columns: readonly Column[]): string {
  const names = columns.slice(0, MOST_LISTED).map(({ name }) => quote(name));
  const more = columns.length - names.length;
  return listOf(more > 0 ? [...names, `${formatCount(more)} more`] : names);
}

/** Whether a column goes 1, 2, 3 or 0, 1, 2 all the way down. */
function countsRows(sample: readonly Row[], column: Column): boolean {
  const first = sample[0]?.text(column) === "0" ? 0 : 1;
  return (
    sample.length >= FEWEST_TO_COUNT &&
    sample.every((row, index) => row.text(column) === String(first + index))
  );
}
