import { decodeLines, failure, joinBytes, toUtf8 } from "@reckoner/values";
import { type Bytes, firstBytes } from "./bytes.ts";
import { kindOfFile, TELLING_BYTES } from "./file-kind.ts";

/** Text in pieces this small is cleared away young, which keeps memory flat. */
const PIECE_BYTES = 64 * 1024;

const LINE_FEED = 0x0a;

/** The text of a file, in pieces, without byte-order marks. */
export async function* readText(bytes: Bytes): AsyncGenerator<string> {
  const { start, all } = await firstBytes(bytes, TELLING_BYTES);
  try {
    if (kindOfFile(start) === "workbook") {
      throw failure({ code: "not-text", message: "This is a workbook, not a text file." });
    }
    let unfinished: Uint8Array = new Uint8Array();
    for await (const chunk of toUtf8(all)) {
      for (let offset = 0; offset < chunk.length; offset += PIECE_BYTES) {
        const next = chunk.subarray(offset, offset + PIECE_BYTES);
        const piece = unfinished.length === 0 ? next : joinBytes([unfinished, next]);
        const end = endOfWholeText(piece);
        unfinished = new Uint8Array(piece.subarray(end));
        yield decode(piece.subarray(0, end));
      }
    }
    if (unfinished.length > 0) yield decode(unfinished);
  } finally {
    await all.return?.();
  }
}

/** A look at a file before deciding how to read it. A workbook has no `opening`. */
export async function peek(bytes: Bytes): Promise<{ opening: string | undefined; bytes: Bytes }> {
  const { start, all } = await firstBytes(bytes, PIECE_BYTES);
  try {
    if (kindOfFile(start) === "workbook") return { opening: undefined, bytes: all };
    let opening = "";
    for await (const text of readText([start.subarray(0, PIECE_BYTES)])) opening += text;
    return { opening, bytes: all };
  } catch (error) {
    await all.return?.();
    throw error;
  }
}

/** After the last whole line or, in a very long one, between two characters. */
function endOfWholeText(piece: Uint8Array): number {
  const lineEnd = piece.lastIndexOf(LINE_FEED) + 1;
  if (lineEnd > 0 || piece.length < PIECE_BYTES) return lineEnd;
  return piece.findLastIndex((byte) => byte < 0x80) + 1 || piece.length;
}

function decode(piece: Uint8Array): string {
  return decodeLines(piece).replaceAll("\ufeff", "");
}
