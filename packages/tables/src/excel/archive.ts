import { type Failure, failure } from "@reckoner/values";
import { unzipSync } from "fflate";
import { type Bytes, joinBytes } from "../bytes/bytes.ts";
import { LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK } from "../limits.ts";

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

function tooLarge(how: string): Failure {
  const message = `This workbook ${how}, which is the limit. Save the sheet as CSV, which has none.`;
  return failure({ code: "too-large", message });
}
