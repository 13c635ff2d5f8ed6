import { type Failure, failure, formatCount, joinBytes } from "@reckoner/values";
import { unzipSync } from "fflate";
import type { Bytes } from "../bytes/bytes.ts";
import { LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK, MOST_READ_CELLS } from "../limits.ts";

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
/** The opening tag of a cell with content. A cell that is only formatted closes itself. */
const FILLED_CELL = / r="([A-Z]{1,3})(\d+)"[^<>/]*>/g;
const SCAN_BYTES = 1024 * 1024;
const LONGEST_TAG = 200;

/** A workbook's bytes, once its list of contents shows that it is one, and within the limits. */
export async function readArchive(bytes: Bytes): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > LARGEST_WORKBOOK) throw tooLarge("is larger than 50 MB");
    chunks.push(new Uint8Array(chunk));
  }
  const archive = joinBytes(chunks);

  const parts = listParts(archive);
  if (!parts.some(({ name }) => name === "xl/workbook.xml")) {
    const message =
      "This is a zip archive or another program's document, not an .xlsx workbook. " +
      "Unpack it, or save it as .xlsx or CSV.";
    throw failure({ code: "not-a-table", message });
  }
  // The sizes are the archive's own word, but no part is unpacked past the size that it gave.
  if (parts.reduce((total, part) => total + part.size, 0) > LARGEST_UNPACKED_WORKBOOK) {
    throw tooLarge("unpacks to more than 500 MB");
  }
  checkSpread(archive, parts);
  return archive;
}

export function damagedWorkbook(cause: unknown): Failure {
  const message = "This workbook is damaged or incomplete. Open it in Excel and save it again.";
  return failure({ code: "damaged-workbook", message }, cause);
}

function listParts(archive: Uint8Array): { name: string; size: number }[] {
  const parts: { name: string; size: number }[] = [];
  try {
    unzipSync(archive, {
      filter({ name, originalSize }): boolean {
        parts.push({ name, size: originalSize });
        return false;
      },
    });
  } catch (error) {
    throw damagedWorkbook(error);
  }
  return parts;
}

/** One stray cell far from the rest makes a small file into billions of empty cells. */
function checkSpread(archive: Uint8Array, parts: readonly { name: string }[]): void {
  let cells = 0;
  for (const { name } of parts.filter((part) => SHEET.test(part.name))) {
    const { rows, columns } = spreadOf(unpack(archive, name));
    cells += rows * columns;
    if (cells > MOST_READ_CELLS) {
      const message =
        `A sheet runs to row ${formatCount(rows)} and column ${formatCount(columns)}, and the ` +
        `limit is ${formatCount(MOST_READ_CELLS)} cells. Clear any stray cells, or save it as CSV.`;
      throw failure({ code: "too-large", message });
    }
  }
}

function unpack(archive: Uint8Array, name: string): Uint8Array {
  try {
    return unzipSync(archive, { filter: (part) => part.name === name })[name] ?? new Uint8Array();
  } catch (error) {
    throw damagedWorkbook(error);
  }
}

function spreadOf(sheet: Uint8Array): { rows: number; columns: number } {
  let rows = 0;
  let furthest = "";
  for (let start = 0; start < sheet.length; start += SCAN_BYTES) {
    const xml = new TextDecoder().decode(sheet.subarray(start, start + SCAN_BYTES + LONGEST_TAG));
    for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      if (letters.padStart(3) > furthest) furthest = letters.padStart(3);
    }
  }
  const columns = [...furthest.trim()].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  return { rows, columns };
}

function tooLarge(how: string): Failure {
  const message = `This workbook ${how}, which is the limit. Save the sheet as CSV, which has none.`;
  return failure({ code: "too-large", message });
}
