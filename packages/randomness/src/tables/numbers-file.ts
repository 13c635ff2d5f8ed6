import {
  type Bytes,
  type Column,
  numbersIn,
  openTable,
  peek,
  readText,
  type Table,
  type TableOptions,
  type WantedColumn,
} from "@reckoner/tables";
import { failure, plural, quote } from "@reckoner/values";
import { createListReader, type ListStyle } from "../numbers/list.ts";
import {
  createNumbersTester,
  type NumbersOptions,
  type NumbersTester,
} from "../numbers/numbers.ts";
import type { NumbersReport } from "../numbers/tally.ts";
import { countsRows, listStyleOf } from "./layout.ts";

export interface NumbersFileOptions extends NumbersOptions, TableOptions {
  /** The column to test: its header, or its position from 1. */
  readonly column?: string;
}

const NUMBERS: WantedColumn = {
  what: "number",
  names: ["roll", "rolls", "value", "values", "result", "results", "outcome", "face", "random"],
  fallbacks: ["number", "numbers", "draw", "die", "dice", "sum", "total"],
  flag: "--column",
};
const TALLY_HEADER = /^(counts?|frequency|freq|tally|times|observed)$/i;
const LONGEST_TALLY = 100;

/** Tests the numbers in a list, or in one column of a table. Trouble throws a `Failure`. */
export async function testNumbersInFile(
  file: Bytes,
  options: NumbersFileOptions,
): Promise<NumbersReport> {
  const tester = createNumbersTester(options);
  const { opening, bytes } = await peek(file);
  const mayBeList =
    opening !== undefined && options.column === undefined && options.sheet === undefined;
  const style = mayBeList ? listStyleOf(opening, options.decimal) : undefined;
  const notes = style
    ? await readList(bytes, style, tester)
    : await readColumn(bytes, options, tester);

  const report = tester.finish();
  if (report.count === 0) {
    throw failure({
      code: "no-data",
      message: "There are no numbers to test: the input has none.",
    });
  }
  return { ...report, notes: [...notes, ...report.notes] };
}

async function readList(bytes: Bytes, style: ListStyle, tester: NumbersTester): Promise<string[]> {
  const reader = createListReader(style, tester.add);
  for await (const text of readText(bytes)) reader.add(text);
  reader.finish();

  const notes: string[] = [];
  if (style.titleLines > 0)
    notes.push(`The numbers are read from line ${style.titleLines + 1} on.`);
  if (style.commas === "decimal") notes.push("Commas are read as decimal marks.");
  if (style.commas === "thousands") notes.push("Commas are read as grouping thousands.");
  return notes;
}

async function readColumn(
  bytes: Bytes,
  options: NumbersFileOptions,
  tester: NumbersTester,
): Promise<string[]> {
  const wanted = { ...NUMBERS, chosen: options.column };
  const { sheet, decimal } = options;
  const table = await openTable(bytes, { sheet, decimal, columns: [wanted], header: "optional" });
  try {
    const numberOf = numbersIn(table, chooseColumn(table, wanted));
    let empty = 0;
    for await (const rows of table.batches()) {
      for (const row of rows) {
        const number = numberOf(row);
        if (number.ok) tester.add(number.value, row.line);
        else if (number.problem.code === "empty") empty++;
        else throw failure(number.problem);
      }
    }
    return [
      ...table.notes(),
      ...(empty > 0 ? [`Passed over: ${plural(empty, "empty cell")}.`] : []),
    ];
  } finally {
    await table.close();
  }
}

/** The column named, or one with a usual name, or the only one with numbers that are not row numbers. */
function chooseColumn(table: Table, wanted: WantedColumn): Column {
  if (wanted.chosen !== undefined) return table.require(wanted);
  const cellsIn = (column: Column): string[] => table.sample.map((row) => row.text(column));
  const candidates = table.columns.filter((column) => {
    const cells = cellsIn(column);
    const numbers = cells.filter((cell) => /^[+-]?[\d.,]+(e[+-]?\d+)?$/i.test(cell));
    const isIndex = table.columns.length > 1 && countsRows(cells.map(Number), 2);
    return numbers.length > cells.length / 2 && !isIndex;
  });

  const tally = candidates.find((column) => TALLY_HEADER.test(column.name));
  if (tally !== undefined && table.sample.length <= LONGEST_TALLY) {
    const message = `This looks like a tally. Test it with --counts ${cellsIn(tally)
      .map((cell) => cell.replace(/\D/g, ""))
      .join(",")}, or name a column with --column.`;
    throw failure({ code: "tally", message });
  }
  const [only, another] = candidates;
  if (only === undefined || another !== undefined) return table.require(wanted);
  if (table.columns.length > 1) table.addNote(`The numbers are taken from ${quote(only.name)}.`);
  return only;
}
