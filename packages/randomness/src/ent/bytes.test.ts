import fc from "fast-check";
import { expect, test } from "vitest";
import { PUBLISHED } from "../published.fixture.ts";
import { fairBytes, millionBitsOf } from "../samples.fixture.ts";
import { createBytesTester, testBytes } from "./bytes.ts";
import { terseLines } from "./terse.ts";

const terse = (text, options) => terseLines(testBytes(Buffer.from(text, "latin1"), options))[1];

test.each(["e", "pi"])("a million bits of %s give ent's rows", (constant) => {
  const bytes = millionBitsOf(constant);
  expect(terseLines(testBytes(bytes))[1]).toBe(PUBLISHED[constant].ent.bytes);
  expect(terseLines(testBytes(bytes, { bits: true }))[1]).toBe(PUBLISHED[constant].ent.bits);
});

// As Debian's ent 1.2 prints them.
test("so do the awkward cases", () => {
  const everyByte = String.fromCharCode(...Array(256).keys());
  expect(terse("")).toBe("1,0,0.000000,-nan,-nan,-nan,-100000.000000");
  expect(terse("a")).toBe("1,1,0.000000,255.000000,97.000000,-nan,-100000.000000");
  expect(terse("aaaaaaa", { bits: true })).toBe(
    "1,56,0.954434,3.500000,0.375000,4.000000,-0.066667",
  );
  expect(terse(everyByte, { foldCase: true })).toBe(
    "1,256,7.562500,112.000000,134.500000,2.857143,0.976378",
  );
  expect(terse(everyByte, { foldCase: true, bits: true })).toBe(
    "1,2048,0.997842,6.125000,0.527344,2.857143,0.045975",
  );
});

test("an exact half rounds to the even digit, as in C", () => {
  const bytes = new Uint8Array(128).fill(1, 0, 1).fill(2, 1, 4);
  expect(terseLines(testBytes(bytes), true).slice(4, 6)).toEqual([
    "3,1,1,0.007812",
    "3,2,3,0.023438",
  ]);
});

function plainFigures(bytes, bits) {
  const values = bits
    ? bytes.flatMap((byte) => [...byte.toString(2).padStart(8, "0")].map(Number))
    : bytes;
  const sumOf = (term) => values.reduce((sum, value, index) => sum + term(value, index), 0);
  const [total, squares] = [sumOf((value) => value), sumOf((value) => value * value)];
  const products = sumOf((value, index) => value * values.at(index - 1));
  const spread = values.length * squares - total ** 2;
  const points = Array.from({ length: Math.floor(bytes.length / 6) }, (_, point) =>
    [0, 3].map((offset) => Buffer.from(bytes).readUIntBE(6 * point + offset, 3)),
  );
  const inside = points.filter(([across, up]) => across ** 2 + up ** 2 <= (2 ** 24 - 1) ** 2);
  return {
    count: values.length,
    mean: total / values.length,
    serialCorrelation: spread === 0 ? null : (values.length * products - total ** 2) / spread,
    monteCarloPi: points.length === 0 ? null : (4 * inside.length) / points.length,
  };
}

test("however the bytes are cut up, the figures are those of the plain sums", () => {
  const pieces = fc
    .array(fc.array(fc.nat(255), { maxLength: 15 }))
    .filter((all) => all.flat().length > 0);
  fc.assert(
    fc.property(pieces, fc.boolean(), (all, bits) => {
      const tester = createBytesTester({ bits });
      for (const piece of all) tester.add(Uint8Array.from(piece));
      expect(tester.finish()).toMatchObject(plainFigures(all.flat(), bits));
    }),
  );
});

test.each([
  ["fair bytes", fairBytes(20_000, 1), /^None of the 4 tests/],
  ["a few bytes", fairBytes(50, 1), /^The chi-square test needs 1,280 bytes and has 50/],
  ["zeros", new Uint8Array(2000), /^Some bytes come up too often/],
  [
    "a shuffled counter",
    new Uint8Array(25_600).map((_, index) => index * 53),
    /^The bytes are spread too evenly/,
  ],
  [
    "doubled bytes",
    fairBytes(20_000, 1).map((_, index, all) => all[index - (index % 8 === 1)]),
    /^Each byte depends/,
  ],
])("the verdict on %s", (_, bytes, reason) => {
  expect(testBytes(bytes).reason).toMatch(reason);
});

test("folding case does not make fair bytes biased", () => {
  const report = testBytes(fairBytes(20_000, 1), { foldCase: true });
  expect(report.verdict).toBe("consistent");
  expect(report.occurrences[65]).toBe(0);
});

test("text is not taken for bytes", () => {
  expect(() => testBytes("0101")).toThrow(TypeError);
});
