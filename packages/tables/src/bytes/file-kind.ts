import { type Failure, failure, sniffEncoding } from "@reckoner/values";

/** Enough of a file's start to tell what it is. */
export const TELLING_BYTES = 4096;

/** A zip archive, as .xlsx and .ods are; a compound file, as .xls is; or a bare stream of its records. */
const WORKBOOK =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the files' first bytes
  /^(?:PK\x03\x04|\xd0\xcf\x11\xe0|\x09[\x00\x02\x04\x08][\x04\x06\x08\x10]\x00\x00)/;
const MARKUP = /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|\?xml)/i;

/** The controls that no text has. Those that colour a terminal or end a DOS file are let through. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const BINARY = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;

/** Goes by content, since names mislead and a pipe has none. Throws for what cannot be read. */
export function kindOfFile(start: Uint8Array): "text" | "workbook" {
  const telling = start.subarray(0, TELLING_BYTES);
  const bytes = String.fromCharCode(...telling);
  if (WORKBOOK.test(bytes)) return "workbook";

  if (bytes.startsWith("%PDF-")) throw notATable("This is a PDF. Give a CSV file or a workbook.");
  if (bytes.startsWith("\x1f\x8b")) throw notATable("This file is compressed. Unpack it first.");
  if (MARKUP.test(bytes)) {
    throw notATable("This is HTML or XML. Open it in Excel, and save it as .xlsx or CSV.");
  }

  const encoding = sniffEncoding(telling);
  const text = encoding === "utf-8" ? bytes : new TextDecoder(encoding).decode(telling);
  // Random bytes have nine in a hundred.
  if ((text.match(BINARY)?.length ?? 0) > 2 + text.length / 50) {
    throw notATable("This is neither text nor a workbook. Give a CSV file or a workbook.");
  }
  return "text";
}

function notATable(message: string): Failure {
  return failure({ code: "not-a-table", message });
}
