import { parse } from "#csv-parse";
import type { Entry, SplitEntry } from "../entry.ts";
import { unguard } from "./text-guard.ts";

/** A file of one column has no delimiter: a comma in it is part of the cell. */
export const NO_DELIMITER = "\uffff";
export type Delimiter = string;

const EMPTY_CELLS_AT_END = /(?<![,;])[,;]+$/;

export function splitEntry({ line, content, problem }: Entry, delimiter: Delimiter): SplitEntry {
  if (typeof content !== "string") return { line, content, problem };

  const record = delimiter === NO_DELIMITER ? content.replace(EMPTY_CELLS_AT_END, "") : content;
  const cells = splitCells(record, delimiter);
  if (cells !== undefined) return { line, content: cells.map(tidy), problem };
  const message = 'A quotation mark (") is out of place. Close it, remove it or write it twice.';
  return {
    line,
    content: content.split(delimiter).map(tidy),
    problem: { code: "stray-quote", message, line },
  };
}

/** The cells of one record, or nothing if its quotation marks make no sense. */
export function splitCells(record: string, delimiter: Delimiter): string[] | undefined {
  if (!record.includes('"')) return record.split(delimiter);
  return splitSimplyQuoted(record, delimiter) ?? splitAnyRecord(record, delimiter);
}

/** Right for every record, and twenty times slower than the short cuts above. */
export function splitAnyRecord(record: string, delimiter: Delimiter): string[] | undefined {
  try {
    const options = { delimiter, record_delimiter: ["\r\n"], relax_quotes: true, trim: true };
    return parse(record, options)[0];
  } catch {
    return undefined;
  }
}

/** For a record in which quotation marks only ever wrap a whole cell. */
function splitSimplyQuoted(record: string, delimiter: Delimiter): string[] | undefined {
  const cells: string[] = [];
  for (let start = 0; start <= record.length; ) {
    const isQuoted = record[start] === '"';
    const found = isQuoted ? record.indexOf('"', start + 1) : record.indexOf(delimiter, start);
    if (isQuoted && (found < 0 || (record[found + 1] ?? delimiter) !== delimiter)) return undefined;

    const end = found < 0 ? record.length : found;
    const cell = record.slice(isQuoted ? start + 1 : start, end);
    if (!isQuoted && cell.includes('"')) return undefined;
    cells.push(cell);
    start = end + (isQuoted ? 2 : 1);
  }
  return cells;
}

function tidy(cell: string): string {
  return unguard(cell.trim());
}
