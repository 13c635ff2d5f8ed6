import { open } from "node:fs/promises";
import { sniffEncoding, type UnicodeEncoding } from "@reckoner/values";
import { unlessMissing } from "./file-failure.ts";

/** How a file is written so far, so that what is added to it matches. */
export interface LineFormat {
  readonly encoding: UnicodeEncoding;
  readonly lineEnd: string;
  /** What must come first so that a new line starts on a line of its own. */
  readonly opening: Uint8Array;
}

const SAMPLE_BYTES = 4096;

export async function lineFormatOf(path: string): Promise<LineFormat> {
  const handle = await unlessMissing(open(path, "r"));
  if (handle === undefined) return { encoding: "utf-8", lineEnd: "\n", opening: new Uint8Array() };

  try {
    const { size } = await handle.stat();
    const { buffer: head } = await handle.read(Buffer.alloc(Math.min(size, 4)), { position: 0 });
    const encoding = sniffEncoding(head);

    const position = Math.max(0, size - (size % 2) - SAMPLE_BYTES);
    const { buffer: tail } = await handle.read(Buffer.alloc(size - position), { position });
    const ending = new TextDecoder(encoding).decode(tail);
    const lineEnd = ending.includes("\r\n") ? "\r\n" : "\n";

    // Half a UTF-16 unit at the end would garble everything after it.
    const padding = Buffer.alloc(encoding === "utf-8" ? 0 : size % 2);
    const finished = ending === "" || ending.endsWith("\n");
    const opening = Buffer.concat([padding, encode(finished ? "" : lineEnd, encoding)]);
    return { encoding, lineEnd, opening };
  } finally {
    await handle.close();
  }
}

export function encodeLines(lines: readonly string[], format: LineFormat): Uint8Array {
  return encode(lines.map((line) => line + format.lineEnd).join(""), format.encoding);
}

function encode(text: string, encoding: UnicodeEncoding): Uint8Array {
  if (encoding === "utf-8") return Buffer.from(text);
  const littleEndian = Buffer.from(text, "utf16le");
  return encoding === "utf-16le" ? littleEndian : littleEndian.swap16();
}
