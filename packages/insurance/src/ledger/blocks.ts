import { decodeLines, joinBytes } from "@reckoner/values";

/** In characters. No more than about this much of a line is ever held. */
export const LONGEST_LINE = 1_000_000;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
/** Enough of an endless line to be sure that it is too long, at three bytes a character. */
const MOST_BYTES_HELD = 3 * LONGEST_LINE + 3;

/** A file's bytes in blocks of whole lines. */
export async function* blocksOfLines(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let unfinished: Uint8Array = new Uint8Array();
  for await (const piece of splitAtFirstLine(chunks)) {
    const bytes = unfinished.length === 0 ? piece : joinBytes([unfinished, piece]);
    const end = endOfLastLine(bytes);
    if (end > 0) yield bytes.subarray(0, end);
    unfinished = bytes.subarray(end);
    if (unfinished.length > MOST_BYTES_HELD) {
      unfinished = joinBytes([unfinished.subarray(0, MOST_BYTES_HELD), unfinished.subarray(-2)]);
    }
  }
  if (unfinished.length > 0) yield joinBytes([unfinished, Uint8Array.of(LINE_FEED)]);
}

/** So that only the line which straddles two chunks has to be copied. */
async function* splitAtFirstLine(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const { buffer, byteOffset, length } of chunks) {
    // Plain arrays throughout: a mixture with Node's buffers would slow the scanner.
    const chunk = new Uint8Array(buffer, byteOffset, length);
    const end = chunk.indexOf(LINE_FEED) + 1;
    yield chunk.subarray(0, end);
    yield chunk.subarray(end);
  }
}

function endOfLastLine(bytes: Uint8Array): number {
  const feed = bytes.lastIndexOf(LINE_FEED);
  // A return among the last two bytes may yet be followed by its line feed.
  return 1 + (feed >= 0 ? feed : bytes.subarray(0, -2).lastIndexOf(CARRIAGE_RETURN));
}

/** The lines of a block, without their ends. */
export function linesIn(block: Uint8Array): string[] {
  return block.length === 0
    ? []
    : decodeLines(block)
        .split(/\r\n?|\n/)
        .slice(0, -1);
}
