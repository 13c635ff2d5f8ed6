import { prepend, takeUntil } from "./look-ahead.ts";

/** A file's content. It is read only once, so it may be a pipe. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The part of a browser's `Blob` or `File` that is needed to read it. */
export interface SliceableFile {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

const SLICE_BYTES = 1024 * 1024;

/** Goes slice by slice, because Safari cannot iterate over a file's stream. */
export async function* bytesOf(file: SliceableFile): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    yield new Uint8Array(await file.slice(start, start + SLICE_BYTES).arrayBuffer());
  }
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}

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
