import { type Failure, failure, listOf, quote } from "@reckoner/values";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import type { Bytes } from "../bytes/bytes.ts";
import { isFilled, type Value, withoutBinaryNoise } from "../cell.ts";
import type { SplitEntry } from "../entry.ts";
import { findLayout, type Layout } from "../layout/header.ts";
import { OPENING_ROWS } from "../limits.ts";
import type { Reading, Source } from "../source.ts";
import { damagedWorkbook, readArchive } from "./archive.ts";

const BATCH_ROWS = 1000;

export async function workbookSource(bytes: Bytes, reading: Reading): Promise<Source> {
  const archive = await readArchive(bytes);
  const sheets = await readWorkbook(archive.buffer).catch((error: unknown) => {
    throw damagedWorkbook(error);
  });

  const offered = reading.sheet === undefined ? sheets : [chosenSheet(sheets, reading.sheet)];
  const [best, ...others] = offered
    .map((sheet) => ({ sheet, layout: layoutOf(sheet, reading) }))
    .filter(({ layout }) => layout.width > 0)
    .sort((a, b) => b.layout.matches - a.layout.matches);
  if (best === undefined) {
    const what = reading.sheet === undefined ? "workbook" : "sheet";
    throw failure({ code: "empty-table", message: `The ${what} is empty.` });
  }

  const unread = listOf(
    others.map(({ sheet }) => quote(sheet.sheet)),
    "or",
  );
  const note = `The sheet ${quote(best.sheet.sheet)} is read. For ${unread}, use --sheet.`;
  return {
    delimiter: undefined,
    layout: best.layout,
    batches: batchesOf(best.sheet),
    notes: others.length > 0 ? [note] : [],
  };
}

function chosenSheet(sheets: readonly Sheet[], choice: string): Sheet {
  const key = choice.trim().toLowerCase();
  const chosen =
    sheets.find(({ sheet }) => sheet.trim().toLowerCase() === key) ??
    sheets.find((_, index) => String(index + 1) === key);
  if (chosen === undefined) throw noSuchSheet(sheets, choice);
  return chosen;
}

function noSuchSheet(sheets: readonly Sheet[], choice: string): Failure {
  const names = listOf(sheets.map(({ sheet }) => quote(sheet)));
  const message = `There is no sheet ${quote(choice)}. The workbook has ${names}.`;
  return failure({ code: "no-such-sheet", message });
}

function layoutOf(sheet: Sheet, reading: Reading): Layout {
  const rows: SplitEntry[] = [];
  for (const entry of entriesOf(sheet)) {
    if (rows.push(entry) === OPENING_ROWS) break;
  }
  return findLayout(rows, reading);
}

async function* batchesOf(sheet: Sheet): AsyncGenerator<SplitEntry[]> {
  const batch: SplitEntry[] = [];
  for (const entry of entriesOf(sheet)) {
    if (batch.push(entry) === BATCH_ROWS) yield batch.splice(0);
  }
  yield batch;
}

function* entriesOf({ data }: Sheet): Generator<SplitEntry> {
  for (const [index, cells] of data.entries()) {
    const content = cells.map(valueOfCell);
    if (content.some(isFilled)) yield { line: index + 1, content, problem: undefined };
  }
}

function valueOfCell(cell: unknown): Value {
  if (typeof cell === "number") return withoutBinaryNoise(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (!(cell instanceof Date)) return typeof cell === "string" ? cell : "";

  // To the nearest second, since midnight is often stored as a hair before it.
  const instant = new Date(Math.round(cell.getTime() / 1000) * 1000);
  const year = instant.getUTCFullYear();
  if (!(year >= 1899 && year <= 9999)) return "#DATE!";
  const [date = "", time = ""] = instant.toISOString().slice(0, 19).split("T");
  if (year === 1899) return time;
  return time === "00:00:00" ? { date } : `${date} ${time}`;
}
