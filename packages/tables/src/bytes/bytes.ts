import { joinBytes } from "@reckoner/values";
import { prepend, takeUntil } from "./look-ahead.ts";

/** A file's content. It is read only once, so it may be a pipe. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The first `count` bytes or more, and then all of the bytes again. */
export async function firstBytes(
  bytes: Bytes,
  count: number,
): Promise<{ start: Uint8Array; all: AsyncIterableIterator<Uint8Array> }> {
  let length = 0;
  const rest = copies();
  const start = joinBytes(await takeUntil(rest, () => length >= count));
  return { start, all: prepend([start], rest) };

  // A source may use its buffer again for the next chunk.
  async function* copies(): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes) {
      const isKept = length < count;
      length += chunk.length;
      yield isKept ? new Uint8Array(chunk) : chunk;
    }
  }
}
