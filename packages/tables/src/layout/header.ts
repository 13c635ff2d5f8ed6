import { isFigure, isFilled, isWords, textOf, type Value } from "../cell.ts";
import { namesIn } from "../columns/find-column.ts";
import type { SplitEntry } from "../entry.ts";
import type { Reading } from "../reading.ts";
import { twoRowHeader } from "./two-row-header.ts";

/** Where a table starts in its file, and how sure that is. */
export interface Layout {
  readonly header: SplitEntry | undefined;
  /** The upper row of a header of two, filled in over each column that a cell of it covers. */
  readonly groups: readonly Value[];
  /** The lines above the header that are not empty. */
  readonly titles: readonly number[];
  /** How many cells the header has or, without one, most rows. */
  readonly width: number;
  /** How many of the wanted columns the header names. */
  readonly matches: number;
  readonly isAboveFigures: boolean;
  /** The share of rows that are as wide as most are, from 0 to 1. */
  readonly regularity: number;
}

/** Finds the header among a file's first rows, none of them empty. */
export function findLayout(rows: readonly SplitEntry[], reading: Reading): Layout {
  const countNames = namesIn(reading.columns ?? []);
  const matchesIn = (row: SplitEntry): number => countNames(row.content);

  const found = namedHeader(rows, matchesIn) ?? likeliestHeader(rows);
  const { upper, lower: candidate } = twoRowHeader(rows, found) ?? { lower: found };
  const below = rows.filter((row) => row.line > (candidate?.line ?? 0));
  const matches = Math.max(...[upper, candidate].map((row) => (row ? matchesIn(row) : 0)));
  const isAboveFigures = candidate !== undefined && standsAboveFigures(candidate, below);
  const isHeader = matches > 0 || isAboveFigures || reading.header !== "optional";
  const header = isHeader ? candidate : undefined;

  const table = header ? [header, ...below] : rows;
  const widths = table.map((row) => row.content.length);
  const usualWidth = commonest(widths);
  return {
    header,
    groups: (header && upper?.content) ?? [],
    titles: rows
      .slice(0, rows.length - table.length)
      .map(({ line }) => line)
      .filter((line) => line !== upper?.line),
    width: header?.content.length ?? usualWidth,
    matches,
    isAboveFigures,
    regularity: widths.filter((width) => width === usualWidth).length / (widths.length || 1),
  };
}

/** Sorts the more convincing of two readings of a file first. */
export function compareLayouts(a: Layout, b: Layout): number {
  return b.matches - a.matches || Number(b.isAboveFigures) - Number(a.isAboveFigures);
}

/** The row that names the most wanted columns. `Date:, 1 May 2024` in a title loses by its size. */
function namedHeader(
  rows: readonly SplitEntry[],
  matchesIn: (row: SplitEntry) => number,
): SplitEntry | undefined {
  const firstFull = rows.find(fullnessTest(rows));
  const wordsIn = (row: SplitEntry): number => row.content.filter(isWords).length;
  const [best, next] = rows
    .filter((row) => row === firstFull || wordsIn(row) > row.content.filter(isFigure).length)
    .map((row) => ({ row, matches: matchesIn(row) }))
    .filter(({ matches }) => matches > 0)
    .sort((a, b) => b.matches - a.matches || wordsIn(b.row) - wordsIn(a.row));
  if (best === undefined || next === undefined) return best?.row;

  // Of two equally good rows of headings, one on the other, the upper only groups the columns.
  const isAsGood = next.matches === best.matches && wordsIn(next.row) === wordsIn(best.row);
  return isAsGood && next.row.line === best.row.line + 1 ? next.row : best.row;
}

/** With no names to go by: the widest row of words above the first full row with a figure. */
function likeliestHeader(rows: readonly SplitEntry[]): SplitEntry | undefined {
  const isFull = fullnessTest(rows);
  const firstRecord = rows.findIndex((row) => isFull(row) && row.content.some(isFigure));
  const first = rows[firstRecord];
  if (first === undefined) return rows.find(isFull);
  if (numbersItsColumns(first) && standsAboveFigures(first, rows.slice(firstRecord + 1)))
    return first;

  const above = rows.slice(0, firstRecord).filter((row) => !row.content.some(isFigure));
  const widest = Math.max(...above.map((row) => row.content.length));
  const candidates = above.filter((row) => row.content.length === widest);
  const fullest = Math.max(...candidates.map(filledIn));
  const equals = candidates.filter((row) => filledIn(row) === fullest);
  // Among equals, a gap above marks the end of the titles.
  const followsGap = (row: SplitEntry): boolean => !rows.some(({ line }) => line === row.line - 1);
  return equals.findLast(followsGap) ?? equals[0];
}

/** Whether a row's figures count up, as in `Date, Ball 1, 2, 3, Bonus` or `Town, 2023, 2024`. */
function numbersItsColumns({ content }: SplitEntry): boolean {
  const numbers = content.filter(isFigure).map((value) => Number(textOf(value)));
  const [first = 0] = numbers;
  return numbers.length > 1 && numbers.every((number, index) => number === first + index);
}

/** Tells the table's own rows from titles, which fill few of its columns. */
function fullnessTest(rows: readonly SplitEntry[]): (row: SplitEntry) => boolean {
  const usual = commonest(rows.slice(Math.floor(rows.length / 2)).map(filledIn));
  return (row) => filledIn(row) > (usual * 2) / 3;
}

function standsAboveFigures(row: SplitEntry, below: readonly SplitEntry[]): boolean {
  return row.content.some((value, index) => {
    if (!isWords(value)) return false;
    const filled = below.map(({ content }) => content[index] ?? "").filter(isFilled);
    return filled.filter(isFigure).length > filled.length / 2;
  });
}

function filledIn(row: SplitEntry): number {
  return row.content.filter(isFilled).length;
}

/** The number that comes most often. Of two that tie, the smaller. */
function commonest(numbers: readonly number[]): number {
  const countOf = (number: number): number => numbers.filter((other) => other === number).length;
  return [...new Set(numbers)].sort((a, b) => countOf(b) - countOf(a) || a - b)[0] ?? 0;
}
