import { type Assumption, failure, listOf, plural, quote, type Remedy } from "@reckoner/values";
import type { Bytes } from "../bytes/bytes.ts";
import { textOf } from "../cell.ts";
import type { SplitEntry } from "../entry.ts";
import { findLayout, type Layout } from "../layout/header.ts";
import { OPENING_ROWS } from "../limits.ts";
import { LineList } from "../line-list.ts";
import type { Reading } from "../reading.ts";
import type { Source } from "../source.ts";
import { readWorkbook, type Sheet } from "./read-workbook.ts";

const BATCH_ROWS = 1000;

export async function workbookSource(bytes: Bytes, reading: Reading): Promise<Source> {
  const sheets = await readWorkbook(bytes);
  const chosen = reading.sheet === undefined ? undefined : chosenSheet(sheets, reading.sheet);
  const filled = (chosen ? [chosen] : sheets.filter(({ isHidden }) => !isHidden))
    .map((sheet) => ({ sheet, layout: layoutOf(sheet, reading) }))
    .filter(({ layout }) => layout.width > 0);
  const [best] = filled.toSorted((a, b) => b.layout.matches - a.layout.matches);
  const unread = [
    ...filled.map(({ sheet }) => sheet),
    ...sheets.filter(({ isHidden }) => isHidden && !chosen),
  ].filter((sheet) => sheet !== best?.sheet);

  if (best === undefined) {
    const empty = `The ${chosen ? "sheet" : "workbook"} is empty`;
    const message = unread.length === 0 ? `${empty}.` : `${empty}, but for ${listSheets(unread)}.`;
    throw failure({ code: "empty-table", message, remedies: sheetRemedy("To read one", unread) });
  }
  const { sheet, layout } = best;
  return {
    delimiter: undefined,
    layout,
    batches: batchesOf(sheet),
    assumptions: [
      ...sheetTaken(sheet, unread),
      ...hiddenRowsRead(sheet, layout),
      ...hiddenColumnsRead(sheet, layout),
      ...mergesRead(sheet, layout),
    ],
  };
}

/** Positions count the sheets that the owner sees, so a hidden one is read only by its name. */
function chosenSheet(sheets: readonly Sheet[], choice: string): Sheet {
  const key = choice.trim().toLowerCase();
  const chosen =
    sheets.find(({ name }) => name.trim().toLowerCase() === key) ??
    sheets.filter(({ isHidden }) => !isHidden).find((_, index) => String(index + 1) === key);
  if (chosen !== undefined) return chosen;
  const message = `There is no sheet ${quote(choice)}. The workbook has ${listSheets(sheets)}.`;
  throw failure({ code: "no-such-sheet", message, remedies: sheetRemedy("To choose one", sheets) });
}

function layoutOf(sheet: Sheet, reading: Reading): Layout {
  const rows: SplitEntry[] = [];
  for (const entry of sheet.rows()) {
    if (rows.push(entry) === OPENING_ROWS) break;
  }
  return findLayout(rows, reading);
}

async function* batchesOf(sheet: Sheet): AsyncGenerator<SplitEntry[]> {
  const batch: SplitEntry[] = [];
  for (const entry of sheet.rows()) {
    if (batch.push(entry) === BATCH_ROWS) yield batch.splice(0);
  }
  yield batch;
}

function sheetTaken({ name }: Sheet, unread: readonly Sheet[]): Assumption[] {
  if (unread.length === 0) return [];
  const message = `The sheet ${quote(name)} is read, and not ${listSheets(unread, "or")}.`;
  return [{ code: "sheet-taken", message, remedies: sheetRemedy("For another", unread) }];
}

function hiddenRowsRead(sheet: Sheet, { header }: Layout): Assumption[] {
  const hidden = new Set(sheet.hiddenRows);
  const lines = new LineList();
  for (const { line } of hidden.size > 0 ? sheet.rows() : []) {
    if (hidden.has(line) && line > (header?.line ?? 0)) lines.add(line);
  }
  if (lines.count === 0) return [];
  const rows = plural(lines.count, "row is hidden, and is", "rows are hidden, and are");
  return [{ code: "hidden-rows", message: `${rows} read like the rest: ${lines}.` }];
}

function hiddenColumnsRead({ hiddenColumns }: Sheet, { header }: Layout): Assumption[] {
  const names = hiddenColumns.map((index) => textOf(header?.content[index])).filter(Boolean);
  if (names.length === 0) return [];
  const message = `Hidden columns are read like the rest: ${listOf(names.map(quote))}.`;
  return [{ code: "hidden-columns", message }];
}

function mergesRead({ tallCells }: Sheet, { header }: Layout): Assumption[] {
  return new LineList(tallCells.filter((line) => line > (header?.line ?? 0))).say(
    "merged-cells",
    "has a merged cell, which is read in each row that it covers.",
    "have merged cells, which are read in each row that they cover.",
  );
}

function listSheets(sheets: readonly Sheet[], conjunction?: "or"): string {
  const names = sheets.map(({ name, isHidden }) => `${quote(name)}${isHidden ? " (hidden)" : ""}`);
  return listOf(names, conjunction);
}

function sheetRemedy(when: string, sheets: readonly Sheet[]): Remedy[] {
  const values = sheets.map(({ name }) => name);
  return values.length === 0 ? [] : [{ when, option: "sheet", values }];
}
