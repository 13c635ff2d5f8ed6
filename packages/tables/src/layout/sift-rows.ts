import { formatCount, listOf, type Problem, plural } from "@reckoner/values";
import { isFilled, textOf, type Value } from "../cell.ts";
import { NO_DELIMITER, splitEntry } from "../csv/split-cells.ts";
import type { Entry, SplitEntry } from "../entry.ts";
import { PlainRow, plainLineTest, type Row, SplitRow } from "../row.ts";
import type { Source } from "../source.ts";
import { looksLikeTotal, MAYBE_NOT_A_RECORD } from "./totals.ts";

/** Besides empty cells: the end-of-file mark of DOS, and the fence round a table pasted from Markdown. */
const NOT_CONTENT: readonly Value[] = ["", "\x1a", "```"];
const MOST_LINES_NAMED = 5;
/** A table does not close with more totals than this, one under another. */
const MOST_CLOSING_TOTALS = 10;

/** Picks the records out of a file's rows, and remembers what it left out. */
export interface Sieve {
  sift(entries: readonly Entry[]): Row[];
  notes(): string[];
}

export function createSieve({ delimiter = NO_DELIMITER, layout }: Source, width: number): Sieve {
  const header = layout.header?.content.map(textOf) ?? [];
  const headerLine = layout.header?.line ?? 0;
  const headerStart = header.slice(0, 2).join(delimiter) || "\n";
  const plainLine = plainLineTest(delimiter, width);
  const subtotals = lineList();
  const repeatedHeaders = lineList();
  /** Full rows labelled Total. If a record comes after them, they are records too. */
  let closing: SplitEntry[] = [];

  const isPlain = (content: string): boolean =>
    plainLine?.test(content) === true &&
    !MAYBE_NOT_A_RECORD.test(content) &&
    !content.startsWith(headerStart);

  const isHeaderAgain = (cells: readonly Value[]): boolean =>
    header.length > 0 && header.every((name, index) => name === (cells[index] ?? ""));

  function splitRecord(entry: Entry): Row | undefined {
    const split = splitEntry(entry, delimiter);
    const { line, content } = split;
    if (content.every((cell) => NOT_CONTENT.includes(cell))) return undefined;

    if (isHeaderAgain(content)) repeatedHeaders.add(line);
    else if (!looksLikeTotal(content)) return fitted(split, width, delimiter);
    else if (content.filter(isFilled).length < width) subtotals.add(line);
    else if (closing.length < MOST_CLOSING_TOTALS) closing.push(split);
    else return fitted(split, width, delimiter);
    return undefined;
  }

  return {
    sift(entries): Row[] {
      const rows: Row[] = [];
      for (const entry of entries) {
        const { line, content } = entry;
        if (line <= headerLine) continue;
        const row =
          typeof content === "string" && isPlain(content)
            ? new PlainRow(line, content, delimiter)
            : splitRecord(entry);
        if (row === undefined) continue;
        if (closing.length > 0 && !isFootnote(row, width)) {
          rows.push(...closing.map((held) => fitted(held, width, delimiter)));
          closing = [];
        }
        rows.push(row);
      }
      return rows;
    },
    notes: () => [
      ...lineList(layout.titles).note("above the header"),
      ...repeatedHeaders.note("the header again"),
      ...subtotals.note("a total", "totals"),
      ...lineList(closing.map(({ line }) => line)).note("a total", "totals"),
    ],
  };
}

function isFootnote(row: Row, width: number): boolean {
  const others = Array.from({ length: width - 1 }, (_, at) =>
    row.text({ index: at + 1, name: "" }),
  );
  return width > 1 && !others.some(isFilled);
}

/** Cells past the last column are joined into it, so that a copy of the row loses nothing. */
function fitted({ line, content, problem }: SplitEntry, width: number, delimiter: string): Row {
  const extent = content.findLastIndex(isFilled) + 1;
  if (extent <= width) return new SplitRow(line, content, problem);

  const overflow = content.slice(width - 1, extent).map(textOf);
  const cells = [...content.slice(0, width - 1), overflow.join(delimiter)];
  return new SplitRow(line, cells, problem ?? tooManyCells(line, extent, width, delimiter));
}

function tooManyCells(line: number, cells: number, width: number, delimiter: string): Problem {
  const mark = delimiter === "," ? "a comma" : delimiter === "\t" ? "a tab" : `"${delimiter}"`;
  const counts = `${plural(cells, "cell")}, but the table has ${plural(width, "column")}`;
  const message = `This row has ${counts}. Put quotes round any cell that holds ${mark}.`;
  return { code: "too-many-cells", message, line };
}

/** Counts any number of lines, and keeps the first few to name. */
function lineList(lines: readonly number[] = []): {
  add(line: number): void;
  note(one: string, many?: string): string[];
} {
  const named = lines.slice(0, MOST_LINES_NAMED).map(String);
  let count = lines.length;
  return {
    add(line): void {
      if (count++ < MOST_LINES_NAMED) named.push(String(line));
    },
    note(one, many = one): string[] {
      if (count === 0) return [];
      if (count === 1) return [`Line ${named[0]} is ${one}, so it is left out.`];
      const more = count > named.length ? [`${formatCount(count - named.length)} more`] : [];
      return [`Lines ${listOf([...named, ...more])} are ${many}, so they are left out.`];
    },
  };
}
