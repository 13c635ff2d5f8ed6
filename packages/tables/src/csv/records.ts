import { type Failure, failure } from "@reckoner/values";
import type { Entry } from "../entry.ts";
import { LONGEST_LINE } from "../limits.ts";
import type { Delimiter } from "./split-cells.ts";

const LINE_BREAK = /\r\n?|\n/g;
/** What a search gives when its answer lies in text that has not arrived. */
const NEEDS_MORE = -1;

/** Cuts text into records, a batch for each piece. */
export async function* readRecords(
  pieces: AsyncIterable<string>,
  delimiter: Delimiter,
): AsyncGenerator<Entry[]> {
  let rest = "";
  let line = 1;
  for await (const piece of pieces) {
    const cut = cutRecords(rest + piece, { delimiter, line, isLast: false });
    ({ rest, line } = cut);
    yield cut.entries;
    if (rest.length > 2 * LONGEST_LINE) throw lineTooLong(line);
  }
  yield cutRecords(rest, { delimiter, line, isLast: true }).entries;
}

/**
 * Finds where each record ends: at a line break of any kind, outside quotes. A quote that is never
 * properly closed spoils its own line only, instead of swallowing the rows after it.
 */
export function cutRecords(
  text: string,
  from: { readonly delimiter: Delimiter; readonly line: number; readonly isLast: boolean },
): { entries: Entry[]; rest: string; line: number } {
  const nextFeed = finder(text, "\n");
  const nextReturn = finder(text, "\r");
  const nextQuote = finder(text, '"');
  const entries: Entry[] = [];
  let { line } = from;
  let start = 0;

  while (start < text.length) {
    const lineEnd = Math.min(nextFeed(start), nextReturn(start));
    const mayGoOn =
      nextQuote(start) < lineEnd && !isSimplyQuoted(text.slice(start, lineEnd), from.delimiter);
    const end = mayGoOn ? (endOfQuoted(text, start, from) ?? lineEnd) : lineEnd;
    // A last "\r" may be half of "\r\n".
    if (!from.isLast && (end === NEEDS_MORE || end >= text.length - 1)) break;
    if (end - start > LONGEST_LINE) throw lineTooLong(line);

    const content = text.slice(start, end);
    entries.push({ line, content, problem: undefined });
    line += end === lineEnd ? 1 : content.split(LINE_BREAK).length;
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
  return { entries, rest: text.slice(start), line };
}

/** Where a character next stands, or the text's length. It searches each stretch only once. */
function finder(text: string, character: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(character, from);
    if (found < 0) found = text.length;
    return found;
  };
}

/** Whether quotes come in pairs, each opening right after a delimiter: then none is left open. */
function isSimplyQuoted(line: string, delimiter: Delimiter): boolean {
  for (let opening = line.indexOf('"'); opening >= 0; ) {
    const closing = line.indexOf('"', opening + 1);
    if (closing < 0 || (opening > 0 && line[opening - 1] !== delimiter)) return false;
    opening = line.indexOf('"', closing + 1);
  }
  return true;
}

/** The end of a record that has quotes, or nothing if one of them is not properly closed. */
function endOfQuoted(
  text: string,
  start: number,
  { delimiter, isLast }: { readonly delimiter: Delimiter; readonly isLast: boolean },
): number | undefined {
  const endsCell = (at: number): boolean =>
    at >= text.length || text[at] === delimiter || text[at] === "\n" || text[at] === "\r";

  for (let at = start; ; at++) {
    at = afterSpaces(text, at);
    if (text[at] === '"') {
      at = afterClosingQuote(text, at);
      if (at < 0) return isLast || text.length - start > LONGEST_LINE ? undefined : NEEDS_MORE;
      at = afterSpaces(text, at);
      if (!endsCell(at) || at - start > LONGEST_LINE) return undefined;
    }
    while (!endsCell(at)) at++;
    if (text[at] !== delimiter) return at;
  }
}

function afterSpaces(text: string, start: number): number {
  let at = start;
  while (text[at] === " ") at++;
  return at;
}

function afterClosingQuote(text: string, opening: number): number {
  let quote = text.indexOf('"', opening + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote < 0 ? -1 : quote + 1;
}

function lineTooLong(line: number): Failure {
  const message = "This line is longer than 1 MB, which is the limit. Is the file a table?";
  return failure({ code: "line-too-long", message, line });
}
