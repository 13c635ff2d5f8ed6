import { failure, formatCount, listOf, plainTyping, quote } from "@reckoner/values";
import { textOf, type Value } from "../cell.ts";

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Its header, made unique. Without one it is `column 3`. */
  readonly name: string;
}

/** A column that a command needs, and how to know it. */
export interface WantedColumn {
  /** What it holds, as a message would say it: `"price"`. */
  readonly what: string;
  /** Its usual headers. Case, spaces, punctuation and a currency such as `($)` do not count. */
  readonly names: readonly string[];
  /** Vaguer headers, tried only if none of the usual ones is there. */
  readonly fallbacks?: readonly string[];
  /** The flag that names it, for messages. */
  readonly flag?: string;
  /** The user's own choice: a header, or a position from 1. */
  readonly chosen?: string;
}

const CURRENCY = /(?<![a-z])(?:s\$|(?:in )?sgd(?![a-z]))/g;
const POSITION = /^\d{1,3}$/;
const LONGEST_HEADER = 200;
const MOST_LISTED = 30;

export function nameColumns(header: readonly Value[], width: number): Column[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    let name = textOf(header[index]) || `column ${index + 1}`;
    while (taken.has(name)) name = `${name} (column ${index + 1})`;
    taken.add(name);
    return { index, name };
  });
}

/** A test of whether a row holds any name of a wanted column. */
export function namesIn(wanted: WantedColumn): (cells: readonly Value[]) => boolean {
  const { names, fallbacks = [], chosen = "" } = wanted;
  const keys = new Set([...names, ...fallbacks, POSITION.test(chosen) ? "" : chosen].map(keyOf));
  keys.delete("");
  return (cells) => cells.some((cell) => keys.has(keyOf(textOf(cell))));
}

/** Throws if several columns fit, or if the user's choice is not there. */
export function findColumn(
  columns: readonly Column[],
  header: readonly Value[],
  wanted: WantedColumn,
): Column | undefined {
  const headed = (names: readonly string[]): Column[] => {
    const keys = names.map(keyOf).filter((key) => key !== "");
    return columns.filter(({ index }) => keys.includes(keyOf(textOf(header[index]))));
  };
  const { chosen } = wanted;
  const tiers =
    chosen === undefined
      ? [headed(wanted.names), headed(wanted.fallbacks ?? [])]
      : [
          columns.filter(({ name }) => name === chosen && !isRepeated(header, name)),
          headed([chosen]),
          columns.filter(({ index }) => String(index + 1) === chosen.trim()),
        ];

  const fitting = tiers.find((tier) => tier.length > 0) ?? [];
  if (fitting.length > 1) {
    const message = `Several columns could be the ${wanted.what}: ${listed(fitting)}. ${advice(wanted)}`;
    throw failure({ code: "several-columns", message, field: wanted.what });
  }
  if (fitting.length === 0 && chosen !== undefined) throw noColumn(columns, wanted);
  return fitting[0];
}

export function noColumn(columns: readonly Column[], wanted: WantedColumn): Error {
  const { what, chosen } = wanted;
  const missing =
    chosen === undefined ? `No ${what} column was found` : `There is no column ${quote(chosen)}`;
  const seen = `The ${columns.length === 1 ? "only column is" : "columns are"} ${listed(columns)}`;
  const message = `${missing}. ${seen}. ${advice(wanted)}`;
  return failure({ code: "no-column", message, field: what });
}

/** Says which column was taken, unless its header already does. */
export function choiceNote(column: Column, wanted: WantedColumn): string | undefined {
  if (keyOf(column.name) === keyOf(wanted.what)) return undefined;
  return `The ${wanted.what} is taken from ${quote(column.name)}.`;
}

/** `Transacted Price ($)`, `transacted_price` and `TransactedPrice` all have one key. */
export function keyOf(name: string): string {
  if (name.length > LONGEST_HEADER) return name;
  return plainTyping(name)
    .toLowerCase()
    .replace(CURRENCY, "")
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}%#]/gu, "");
}

function isRepeated(header: readonly Value[], name: string): boolean {
  return header.indexOf(name) !== header.lastIndexOf(name);
}

function listed(columns: readonly Column[]): string {
  const names = columns.slice(0, MOST_LISTED).map(({ name }) => quote(name));
  const more = columns.length - names.length;
  return listOf(more > 0 ? [...names, `${formatCount(more)} more`] : names);
}

function advice({ what, flag, names }: WantedColumn): string {
  if (flag !== undefined) return `Give its header or its position with ${flag}.`;
  return `Head one column, and only one, ${quote(names[0] ?? what)}.`;
}
