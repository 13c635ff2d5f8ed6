export type UnicodeEncoding = "utf-8" | "utf-16le" | "utf-16be";

/** Tells the encoding from a file's first four bytes: its byte-order mark, or else its zeros. */
export function sniffEncoding(start: Uint8Array): UnicodeEncoding {
  const [first, second, third, fourth] = start;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && second === 0 && third && fourth === 0) return "utf-16le";
  if (first === 0 && second && third === 0 && fourth) return "utf-16be";
  return "utf-8";
}

/** Converts UTF-16 to UTF-8, and passes anything else through. */
export async function* toUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let encoding: UnicodeEncoding | undefined;
  let decoder: InstanceType<typeof TextDecoder> | undefined;

  for await (const chunk of withFirstBytesTogether(chunks)) {
    encoding ??= sniffEncoding(chunk);
    if (encoding !== "utf-8") decoder ??= new TextDecoder(encoding);
    yield decoder ? encoder.encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
  const unfinished = decoder?.decode();
  if (unfinished) yield encoder.encode(unfinished);
}

/** A pipe may deliver its first bytes one by one, and four are needed to tell the encoding. */
async function* withFirstBytesTogether(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes: Uint8Array = start?.length ? Uint8Array.from([...start, ...chunk]) : chunk;
    if (start === undefined || bytes.length >= 4) {
      start = undefined;
      yield bytes;
    } else {
      start = Uint8Array.from(bytes);
    }
  }
  if (start?.length) yield start;
}
