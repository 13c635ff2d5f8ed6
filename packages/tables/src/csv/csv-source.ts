import { failure } from "@reckoner/values";
import type { Bytes } from "../bytes/bytes.ts";
import { prepend, takeUntil } from "../bytes/look-ahead.ts";
import { readText } from "../bytes/read-text.ts";
import { isFilled } from "../cell.ts";
import type { SplitEntry } from "../entry.ts";
import { compareLayouts, findLayout, type Layout } from "../layout/header.ts";
import { LONGEST_LINE, OPENING_ROWS } from "../limits.ts";
import type { Reading } from "../reading.ts";
import type { Source } from "../source.ts";
import { cutRecords, readRecords } from "./records.ts";
import { type Delimiter, NO_DELIMITER, splitEntry } from "./split-cells.ts";

/** Where two fit equally well, the one that is rarer in ordinary text comes first. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])/i;
const GROUPED_NUMBER = /^\s*(?:S?\$)?(?:\d{1,3}(?:,\d{3})*(?:\.\d+)?)?\s*$/;
const OPENING_CHARACTERS = 60_000;
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:[[{"\]]|-?[\d.]+\s*,))/;
const NO_SHEETS = {
  code: "no-sheets",
  message: "The file is text, not a workbook, so it has no sheets to choose from.",
};

export async function csvSource(bytes: Bytes, reading: Reading): Promise<Source> {
  const pieces = readText(bytes);
  try {
    const start = await readOpening(pieces);
    if (JSON_START.test(start)) {
      const message = "This is JSON, not a table. Convert it to CSV, or give a workbook.";
      throw failure({ code: "not-a-table", message });
    }
    const declared = SEPARATOR_LINE.exec(start)?.[1];
    const opening = start.replace(SEPARATOR_LINE, "");
    const { delimiter, layout } = declared
      ? tryDelimiter(opening, declared, reading)
      : chooseDelimiter(opening, reading);
    const batches = readRecords(prepend([opening], pieces), delimiter);
    return { delimiter, layout, batches, assumptions: reading.sheet ? [NO_SHEETS] : [] };
  } catch (error) {
    await pieces.return(undefined);
    throw error;
  }
}

async function readOpening(pieces: AsyncIterator<string>): Promise<string> {
  let length = 0;
  let lines = 0;
  const taken = await takeUntil(pieces, (piece) => {
    length += piece.length;
    lines += piece.match(/[^\s,;][\s,;]*?[\r\n]/g)?.length ?? 0;
    return length > (lines > OPENING_ROWS ? OPENING_CHARACTERS : 2 * LONGEST_LINE);
  });
  return taken.join("");
}

interface Trial {
  readonly delimiter: Delimiter;
  readonly layout: Layout;
}

function chooseDelimiter(opening: string, reading: Reading): Trial {
  const splitsIntoColumns = ({ delimiter, layout }: Trial): boolean => {
    if (layout.width < 2 || (layout.matches === 0 && layout.regularity <= 0.5)) return false;
    return (
      layout.header !== undefined || delimiter !== "," || !commasAreInNumbers(opening, reading)
    );
  };
  const trials = DELIMITERS.filter((delimiter) => opening.includes(delimiter))
    .map((delimiter) => tryDelimiter(opening, delimiter, reading))
    .filter(splitsIntoColumns);

  const oneColumn = tryDelimiter(opening, NO_DELIMITER, reading);
  const [best] = trials.sort(
    (a, b) => compareLayouts(a.layout, b.layout) || b.layout.regularity - a.layout.regularity,
  );
  return best && compareLayouts(best.layout, oneColumn.layout) <= 0 ? best : oneColumn;
}

/** Whether a list with no header is of numbers such as 850,000, rather than of two columns. */
function commasAreInNumbers(opening: string, reading: Reading): boolean {
  if (reading.decimal === "comma") return true;
  const lines = opening.split(/[\r\n]+/, OPENING_ROWS);
  return /,0\d\d/.test(opening) && lines.every((line) => GROUPED_NUMBER.test(line));
}

function tryDelimiter(opening: string, delimiter: Delimiter, reading: Reading): Trial {
  const rows: SplitEntry[] = [];
  for (const entry of cutRecords(opening, { delimiter, line: 1, isLast: true }).entries) {
    const row = splitEntry(entry, delimiter);
    if (row.content.some(isFilled)) rows.push(row);
    if (rows.length === OPENING_ROWS) break;
  }
  return { delimiter, layout: findLayout(rows, reading) };
}
