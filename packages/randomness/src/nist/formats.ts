import { failure, quote, sniffEncoding } from "@reckoner/values";
import type { ProblemCode } from "../problems.ts";
import type { Bits } from "./stream.ts";

/** Raw bytes, high bit first, or a text of 0s and 1s. */
export type BitFormat = "bytes" | "text";

/** Turns a file's bytes into bits. */
export interface BitReader {
  readonly format: BitFormat;
  readonly notes: readonly string[];
  /** Fills `bits` from the start until it or `bytes` runs out, and says how far each got. */
  read(bytes: Uint8Array, bits: Bits): { bytesUsed: number; bitsMade: number };
}

/** So many bytes are enough to tell text from raw data. */
export const OPENING_BYTES = 4096;
/** Text with this share of 0s, 1s and separators was meant as bits, whatever else is in it. */
const MOSTLY = 0.8;
/** Shorter raw data can be all printable by chance. */
const LEAST_TO_LOOK_LIKE_TEXT = 16;
const SEPARATORS = ' \t\r\n,;"[]';
/** Bytes that are no part of the text: byte-order marks, and the zeros of UTF-16. */
const PADDING = [0x00, 0xef, 0xbb, 0xbf, 0xfe, 0xff];
const [ZERO, ONE, LINE_FEED] = [0x30, 0x31, 0x0a];

export function readerFor(opening: Uint8Array): BitReader {
  const start = opening.subarray(0, OPENING_BYTES);
  const text = new TextDecoder(sniffEncoding(start)).decode(start, { stream: true });
  if (!/^[\t\r\n -~]+$/.test(text)) return bytesReader([]);

  const fitting = [...text].filter((character) => `01${SEPARATORS}`.includes(character)).length;
  if (fitting >= MOSTLY * text.length) return textReader();
  const note =
    "The data looks like text but not like 0s and 1s, so it was read as raw bytes. Decode hex or base64 first.";
  return bytesReader(text.length < LEAST_TO_LOOK_LIKE_TEXT ? [] : [note]);
}

export function bytesReader(notes: readonly string[]): BitReader {
  /** Bits of the next byte that an earlier stream has had. */
  let taken = 0;
  return {
    format: "bytes",
    notes,
    read(bytes, bits) {
      const bitsMade = Math.min(bits.length, 8 * bytes.length - taken);
      for (let index = 0, place = taken; index < bitsMade; index++, place++) {
        bits[index] = ((bytes[place >> 3] ?? 0) >> (7 - (place & 7))) & 1;
      }
      const bytesUsed = (taken + bitsMade) >> 3;
      taken = (taken + bitsMade) & 7;
      return { bytesUsed, bitsMade };
    },
  };
}

export function textReader(): BitReader {
  const passedOver = new Uint8Array(256);
  for (const byte of [...PADDING, ...new TextEncoder().encode(SEPARATORS)]) passedOver[byte] = 1;
  let line = 1;
  return {
    format: "text",
    notes: [],
    read(bytes, bits) {
      let [bytesUsed, bitsMade] = [0, 0];
      for (; bytesUsed < bytes.length; bytesUsed++) {
        const byte = bytes[bytesUsed] ?? 0;
        if (byte === LINE_FEED) line++;
        if (passedOver[byte]) continue;
        if (bitsMade === bits.length) break;
        if (byte !== ZERO && byte !== ONE) throw notBit(byte, line);
        bits[bitsMade++] = byte - ZERO;
      }
      return { bytesUsed, bitsMade };
    },
  };
}

function notBit(byte: number, line: number): Error {
  const character = byte < 0x80 ? quote(String.fromCharCode(byte)) : "A character here";
  const message = `${character} is not a bit. A text of bits may hold only 0s, 1s, spaces and commas.`;
  return failure<ProblemCode>({ code: "not-bit", message, line });
}
