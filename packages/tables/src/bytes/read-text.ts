import { failure, joinBytes, toUtf8 } from "@reckoner/values";
import { type Bytes, firstBytes } from "./bytes.ts";
import { kindOfFile, TELLING_BYTES } from "./file-kind.ts";

/** Text in pieces this small is cleared away young, which keeps memory flat. */
const PIECE_BYTES = 64 * 1024;

/** What Windows-1252 has from 0x80 to 0x9f. Elsewhere its bytes are Unicode's code points. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
const UTF8_OR_OTHER_BYTE =
  /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[\x80-\x9f]/g;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, in pieces, without byte-order marks. */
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
        const end = endOfWholeCharacters(piece);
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

/** Stops before a last character of several bytes, which may go on in the next piece. */
function endOfWholeCharacters(piece: Uint8Array): number {
  const tail = piece.subarray(-3);
  const lead = tail.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return (tail[lead] ?? 0) >= 0xc0 ? piece.length - tail.length + lead : piece.length;
}

function decode(piece: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(piece).replaceAll("\ufeff", "");
  } catch {
    return decodeMixed(piece).replaceAll("\ufeff", "");
  }
}

/**
 * Reads whatever is not UTF-8 as Windows-1252, byte by byte. So the first accent may come after a
 * million rows, and a file that was joined from both kinds reads properly too.
 */
function decodeMixed(piece: Uint8Array): string {
  const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  const bytes = new TextDecoder("utf-16le").decode(new Uint8Array(Uint16Array.from(piece).buffer));
  return bytes.replace(UTF8_OR_OTHER_BYTE, (found, sequence: string | undefined, at: number) =>
    sequence === undefined
      ? WINDOWS_1252.charAt(found.charCodeAt(0) - 0x80)
      : utf8.decode(piece.subarray(at, at + found.length)),
  );
}
