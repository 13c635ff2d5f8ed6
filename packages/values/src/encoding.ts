// The only place that knows of encodings. Text may be UTF-8, UTF-16 or Windows-1252, and no other.
import { joinBytes } from "./bytes.ts";

export type UnicodeEncoding = "utf-8" | "utf-16le" | "utf-16be";

/** Windows PowerShell's `>>` adds UTF-16 to any file. Such lines read well without their zeros. */
const ZERO_OF_UTF_16 = /(?<!\0)\0(?!\0)/g;
const MARK_OF_UTF_16 = /^\0?(?:ÿþ|þÿ)/;

/** Tells the encoding from a file's first four bytes: its byte-order mark, or else its zeros. */
export function sniffEncoding([first, second, third, fourth]: Uint8Array): UnicodeEncoding {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && second === 0 && third && fourth === 0) return "utf-16le";
  if (first === 0 && second && third === 0 && fourth) return "utf-16be";
  return "utf-8";
}

/** Converts a UTF-16 file to UTF-8, and passes any other through for `decodeLines`. */
export async function* toUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Uint8Array = new Uint8Array();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    const bytes = decoder ? chunk : joinBytes([start, chunk]);
    // A pipe may deliver its first bytes one by one.
    if (!decoder && bytes.length < 4) {
      start = bytes;
      continue;
    }
    decoder ??= new TextDecoder(sniffEncoding(bytes));
    if (decoder.encoding === "utf-8") yield bytes;
    else yield new TextEncoder().encode(decoder.decode(bytes, { stream: true }));
  }
  const rest = decoder ? new TextEncoder().encode(decoder.decode()) : start;
  if (rest.length > 0) yield rest;
}

/**
 * Whole lines as text. A line that is not UTF-8 is Windows-1252: a ledger that was saved as that,
 * and added to since, has lines of both.
 */
export function decodeLines(bytes: Uint8Array): string {
  const text = asUtf8(bytes) ?? [...linesOf(bytes)].map(decodeLine).join("");
  return text.includes("\0") ? text.replace(ZERO_OF_UTF_16, "") : text;
}

function decodeLine(line: Uint8Array): string {
  // Node 20 garbles € and curly quotes unless it streams.
  return (
    asUtf8(line) ??
    new TextDecoder("windows-1252").decode(line, { stream: true }).replace(MARK_OF_UTF_16, "")
  );
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let rest = bytes; rest.length > 0; ) {
    const end = rest.findIndex((byte) => byte === 0x0a || byte === 0x0d) + 1 || rest.length;
    yield rest.subarray(0, end);
    rest = rest.subarray(end);
  }
}
