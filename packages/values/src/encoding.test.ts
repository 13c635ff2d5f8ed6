import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLines, toUtf8 } from "./encoding.ts";

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16LE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

async function convert(bytes, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const converted = [];
  for await (const chunk of toUtf8(chunks())) converted.push(chunk);
  return Buffer.concat(converted).toString();
}

test.each(Object.keys(ENCODERS))("converts %s however it is cut up", async (name) => {
  const texts = fc.string({ unit: "binary" }).map((text) => `A ${text}`);
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 9 }), async (text, chunkSize) => {
      expect(await convert(ENCODERS[name](text), chunkSize)).toBe(text);
    }),
  );
});

test("each line is UTF-8 if it can be, and otherwise Windows-1252", () => {
  const bytes = Buffer.concat([Buffer.from("caf\xe9 \x93\x80\r", "latin1"), Buffer.from("café\n")]);
  expect(decodeLines(bytes)).toBe("café “€\rcafé\n");
});

test("keeps a file too short to tell, and marks a character that is cut off", async () => {
  expect(await convert(Buffer.from("ab"), 1)).toBe("ab");
  expect(await convert(Buffer.from("abc", "utf16le").subarray(0, 5), 9)).toBe("ab\ufffd");
});
