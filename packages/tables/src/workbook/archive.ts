import { type Failure, failure, joinBytes } from "@reckoner/values";
import { type Unzipped, unzipSync } from "fflate";
import type { Bytes } from "../bytes/bytes.ts";
import { LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK } from "../limits.ts";

const MAIN_PART = /(?:^|[/\\])workbook\d*\.(?:xml|bin)$|^content\.xml$/i;
const NEEDED_PART = /\.(?:xml|rels|bin)$|^mimetype$/i;
/** A sheet and its text. SheetJS reads half of either as if it were all. */
const WHOLE_OR_NOTHING = /(?:sheet\d*|sharedstrings|^content)\.xml$/i;
const CLOSED = /(?:<\/(?:\w+:)?(?:\w*sheet|sst|document-content)>|<(?:\w+:)?sst\b[^<]*\/>)[\s\0]*$/;

export async function gather(bytes: Bytes): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > LARGEST_WORKBOOK) throw tooLarge("is larger than 50 MB");
    chunks.push(new Uint8Array(chunk));
  }
  return joinBytes(chunks);
}

/** The parts of an .xlsx or .ods file, once its list of contents shows that it is within the limits. */
export function unpack(archive: Uint8Array): Unzipped {
  const listed: { name: string; originalSize: number }[] = [];
  unzip(archive, (part) => listed.push(part) < 0);
  if (listed.some(({ name }) => name === "encrypted-package")) throw hasPassword();
  if (!listed.some(({ name }) => MAIN_PART.test(name))) throw notAWorkbook();
  // The sizes are the archive's own word, but no part is unpacked past the size that it gave.
  if (listed.reduce((total, part) => total + part.originalSize, 0) > LARGEST_UNPACKED_WORKBOOK) {
    throw tooLarge("unpacks to more than 500 MB");
  }

  const parts = unzip(archive, ({ name }) => NEEDED_PART.test(name));
  const manifest = new TextDecoder().decode(parts["META-INF/manifest.xml"]);
  if (manifest.includes("encryption-data")) throw hasPassword();
  for (const [name, part] of Object.entries(parts)) {
    const end = new TextDecoder().decode(part.subarray(-500)).replaceAll("\0", "");
    if (WHOLE_OR_NOTHING.test(name) && !CLOSED.test(end)) throw damagedWorkbook();
  }
  return parts;
}

export function damagedWorkbook(cause?: unknown): Failure {
  const message = "This workbook is damaged or incomplete. Open it in Excel and save it again.";
  return failure({ code: "damaged-workbook", message }, cause);
}

export function hasPassword(): Failure {
  const message = "This workbook has a password. Open it, and save it without one.";
  return failure({ code: "password-protected", message });
}

export function notAWorkbook(): Failure {
  const message =
    "This is a zip archive or another program's document, not a workbook. " +
    "Unpack it, or save it as .xlsx or CSV.";
  return failure({ code: "not-a-table", message });
}

function unzip(
  archive: Uint8Array,
  filter: (part: { name: string; originalSize: number }) => boolean,
): Unzipped {
  try {
    return unzipSync(archive, { filter });
  } catch (error) {
    throw damagedWorkbook(error);
  }
}

export function tooLarge(how: string): Failure {
  const message = `This workbook ${how}, which is the limit. Save the sheet as CSV, which has none.`;
  return failure({ code: "too-large", message });
}
