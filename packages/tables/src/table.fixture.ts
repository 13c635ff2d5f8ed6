import { utils, write } from "@e965/xlsx";
import { openTable } from "./index.ts";

export const PRICE = {
  what: "price",
  headers: [["price", "resale price"]],
  option: "priceColumn",
  isSummed: true,
};
const TOWN = { what: "town", headers: [["town"]] };

export const utf8 = (text) => new TextEncoder().encode(text);

/** Bytes that can be read only once, a few at a time, through one buffer that is used again. */
export async function* trickle(bytes, size) {
  const buffer = new Uint8Array(size);
  for (let start = 0; start < bytes.length; start += size) {
    const chunk = bytes.subarray(start, start + size);
    buffer.set(chunk);
    yield buffer.subarray(0, chunk.length);
  }
}

export function open(file, reading = {}) {
  const bytes = typeof file === "string" ? utf8(file) : file;
  return openTable(bytes instanceof Uint8Array ? [bytes] : bytes, {
    columns: [PRICE, TOWN],
    ...reading,
  });
}

export async function rowsOf(table) {
  const all = [];
  for await (const rows of table.batches()) all.push(...rows);
  return all;
}

/** A table as plain data. */
export async function read(file, reading) {
  const table = await open(file, reading);
  const rows = await rowsOf(table);
  return {
    header: table.hasHeader ? table.columns.map(({ name }) => name) : undefined,
    rows: rows.map((row) => table.columns.map((column) => row.text(column))),
    lines: rows.map(({ line }) => line),
    problems: rows.flatMap(({ problem }) => (problem ? [`${problem.line}: ${problem.code}`] : [])),
    notes: table.assumptions().map(({ message }) => message),
  };
}

export async function written(pieces) {
  const parts = [];
  for await (const piece of pieces) parts.push(piece);
  return typeof parts[0] === "string" ? parts.join("") : new Uint8Array(Buffer.concat(parts));
}

/** A workbook's number, in a format. */
export const shown = (v, z) => ({ t: "n", v, z });

/** A workbook from the rows of each sheet, made without our own writer. `change` may add to it. */
export function workbook(sheets, { bookType = "xlsx", change } = {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { UTC: true }), name);
  }
  change?.(book);
  return new Uint8Array(write(book, { type: "array", bookType, cellStyles: true }));
}
