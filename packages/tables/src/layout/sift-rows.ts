import { type Assumption, type Problem, plural } from "@reckoner/values";
import { isFilled, textOf, type Value } from "../cell.ts";
import { NO_DELIMITER, splitEntry } from "../csv/split-cells.ts";
import type { Entry, SplitEntry } from "../entry.ts";
import { LineList } from "../line-list.ts";
import {
  type Column,
  escapedInPattern,
  PlainRow,
  plainLineTest,
  type Row,
  SplitRow,
} from "../row.ts";
import type { Source } from "../source.ts";
import { MAYBE_LABELLED, type Totals } from "./totals.ts";

/** Besides empty cells: the end-of-file mark of DOS, and the fence round a table pasted from Markdown. */
const NOT_CONTENT: readonly Value[] = ["", "\x1a", "```"];
/** A table does not close with more totals than this, one under another. */
const MOST_CLOSING_TOTALS = 10;

/** Picks the records out of a file's rows, and remembers what it left out. */
export interface Sieve {
  sift(entries: readonly Entry[]): Row[];
  assumptions(): Assumption[];
}

export function createSieve(
  { delimiter = NO_DELIMITER, layout }: Source,
  columns: readonly Column[],
  totals: Totals,
): Sieve {
  const header = layout.header?.content.map(textOf) ?? [];
  const headerLine = layout.header?.line ?? 0;
  const headerStart = header.slice(0, 2).join(delimiter) || "\n";
  const maybeNoRecord = noRecordTest(delimiter);
  const plainLine = plainLineTest(delimiter, columns.length);
  const [totalLines, doubtfulLines, headerLines] = [new LineList(), new LineList(), new LineList()];
  /** Rows that are totals if they close the table. If a record comes after them, so are they. */
  const closing: Row[] = [];
  let doubtfulIfLast: Row | undefined;

  const isPlain = (content: string): boolean =>
    plainLine?.test(content) === true &&
    !maybeNoRecord.test(content) &&
    !content.startsWith(headerStart);

  function splitRow(entry: Entry): Row | undefined {
    const split = splitEntry(entry, delimiter);
    const { line, content } = split;
    if (content.every((cell) => NOT_CONTENT.includes(cell))) return undefined;
    if (header.length === 0 || header.some((name, index) => name !== textOf(content[index]))) {
      return fitted(split, columns.length, delimiter);
    }
    headerLines.add(line);
    return undefined;
  }

  function keep(row: Row, records: Row[]): void {
    if (closing.length > 0 && !isFootnote(row, columns)) {
      for (const held of closing.splice(0)) {
        keep(held, records);
        if (hasLabel(columns.map((column) => held.value(column)))) doubtfulLines.add(held.line);
      }
    }
    totals.addRecord(row);
    records.push(row);
  }

  function take(row: Row, mayBeLabelled: boolean, records: Row[]): void {
    const suspicion = totals.judge(row, mayBeLabelled);
    doubtfulIfLast = undefined;
    if (suspicion?.kind === "total" && !suspicion.ifLast) {
      totalLines.add(row.line);
      totals.addTotal();
    } else if (suspicion?.kind === "total" && closing.length < MOST_CLOSING_TOTALS) {
      closing.push(row);
    } else {
      keep(row, records);
      if (suspicion?.ifLast) doubtfulIfLast = row;
      else if (suspicion) doubtfulLines.add(row.line);
    }
  }

  return {
    sift(entries): Row[] {
      const records: Row[] = [];
      for (const entry of entries) {
        const { line, content } = entry;
        if (line <= headerLine) continue;
        if (typeof content === "string" && isPlain(content)) {
          take(new PlainRow(line, content, delimiter), false, records);
        } else {
          const row = splitRow(entry);
          if (row) take(row, hasLabel(content), records);
        }
      }
      return records;
    },
    assumptions() {
      const [one, many] = ["so it is left out.", "so they are left out."];
      const sayTotals = (lines: LineList): Assumption[] =>
        lines.say("totals", `is a total, ${one}`, `are totals, ${many}`);
      const sayDoubtful = (lines: LineList): Assumption[] =>
        lines.say(
          "maybe-totals",
          "may be a total, but is counted as a record. If it is a total, delete it.",
          "may be totals, but are counted as records. Delete any that is a total.",
        );
      return [
        ...new LineList(layout.titles).say(
          "titles",
          `is above the header, ${one}`,
          `are above the header, ${many}`,
        ),
        ...headerLines.say(
          "repeated-header",
          `is the header again, ${one}`,
          `are the header again, ${many}`,
        ),
        ...sayTotals(totalLines),
        ...sayTotals(new LineList(closing.map(({ line }) => line))),
        ...sayDoubtful(doubtfulLines),
        ...sayDoubtful(new LineList(doubtfulIfLast && [doubtfulIfLast.line])),
      ];
    },
  };
}

/** Matches a line that is empty, or whose first words may be a total's label. Any other total adds up. */
function noRecordTest(delimiter: string): RegExp {
  const inCell = `[^${escapedInPattern(delimiter)}]`;
  return new RegExp(
    `^[^\\w\\x80-\\uffff]*$|^[^a-z]*(?=[a-z])${inCell}*?(?:${MAYBE_LABELLED.source})`,
    "i",
  );
}

function hasLabel(content: Entry["content"]): boolean {
  const cells = typeof content === "string" ? [content] : content;
  return cells.some((cell) => typeof cell === "string" && MAYBE_LABELLED.test(cell));
}

function isFootnote(row: Row, [, ...others]: readonly Column[]): boolean {
  return others.length > 0 && others.every((column) => row.text(column) === "");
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
