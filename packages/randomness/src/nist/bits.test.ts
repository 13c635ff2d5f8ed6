import fc from "fast-check";
import { expect, test } from "vitest";
import { describeExtent } from "../reports/reports.ts";
import { fairBytes, inPieces } from "../samples.fixture.ts";
import { testBits, testBitsInFile } from "./bits.ts";

const BYTES = fairBytes(1000, 1);
const OCTETS = [...BYTES].map((byte) => byte.toString(2).padStart(8, "0"));

const read = (content, options = {}, sizes = undefined) => {
  const bytes = Buffer.from(content);
  return testBitsInFile({ bytes: inPieces(bytes, sizes), size: bytes.length }, options);
};

test.each([
  ["raw bytes", BYTES, "bytes"],
  ["one line", OCTETS.join(""), "text"],
  ["Windows lines after a byte-order mark", `\ufeff${OCTETS.join("\r\n")}\r\n`, "text"],
  ["UTF-16", Buffer.from(`\ufeff${OCTETS.join(" ")}`, "utf16le"), "text"],
  ["a JSON list", JSON.stringify([...OCTETS.join("")].map(Number)), "text"],
])("%s give the same p-values, in pieces of any size", async (_, content, format) => {
  const { tests } = testBits(BYTES);
  expect(await read(content)).toMatchObject({ format, bits: 8000, tests });
  expect(await read(content, {}, [1, 7, 300])).toMatchObject({ format, tests });
});

test("says how much of the file it tested, and reads no further", async () => {
  expect(describeExtent(await read(BYTES))).toBe("8,000 bits, read as raw bytes: the whole input.");
  expect(describeExtent(await read(BYTES, { bits: 1000, streams: 2 }))).toBe(
    "2 streams of 1,000 bits, read as raw bytes: the first 250 of 1,000 bytes (25.0%).",
  );
  async function* endless() {
    while (true) yield BYTES;
  }
  expect(describeExtent(await testBitsInFile({ bytes: endless() }, { bits: 800 }))).toMatch(
    /the first 100 bytes of/,
  );
});

test("text that is not bits is never passed off in silence", async () => {
  const slip = OCTETS.with(700, "0100x001").join("\n");
  await expect(read(slip)).rejects.toMatchObject({ code: "not-bit", line: 701 });
  expect((await read(Buffer.from(BYTES).toString("hex"))).notes).toEqual([
    expect.stringContaining("Decode hex"),
  ]);
});

test("too few bits", async () => {
  await expect(read("")).rejects.toMatchObject({ code: "no-data" });
  await expect(read(" \n")).rejects.toMatchObject({ code: "no-data" });
  expect((await read("0110")).reason).toBe("The frequency test needs 100 bits and has 4.");
  expect(() => testBits(BYTES, { streams: 3 })).toThrow(
    new RangeError(
      "The input holds 8,000 bits, too few for 3 streams of 1,000,000 bits. Ask for streams of at most 2,666 bits.",
    ),
  );
});

test.each([
  ["bytes", BYTES, "holds 8,000 bits, too few for 100 streams of 100 bits."],
  ["text", OCTETS.join("\n"), "holds at most 8,999 bits, too few for 100 streams of 100 bits."],
])("a file of %s that is too small is refused before any test", async (_, content, reason) => {
  const bytes = Buffer.from(content);
  const tested = [];
  const file = { bytes: inPieces(bytes), size: bytes.length };
  const attempt = testBitsInFile(file, { bits: 100, streams: 100 }, (done) => tested.push(done));
  await expect(attempt).rejects.toThrow(reason);
  expect(tested).toEqual([]);
});

test("any file gives a report or a refusal that is fit to show", async () => {
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 200, size: "max" }),
    fc.stringMatching(/^[01 \nx]{0,200}$/),
  );
  await fc.assert(
    fc.asyncProperty(content, async (bytes) => {
      const outcome = await read(bytes).catch((error) => error);
      expect(
        outcome.name === "Failure" || outcome.tests.length + outcome.skipped.length === 15,
      ).toBe(true);
    }),
  );
});
