import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PlainRow, plainLineTest } from "../row.ts";
import { csvLine } from "./csv-line.ts";
import { readRecords } from "./records.ts";
import { splitAnyRecord, splitCells, splitEntry } from "./split-cells.ts";

const delimiter = fc.constantFrom(",", ";", "\t");
const textOf = (characters) => fc.string({ unit: fc.constantFrom(...characters) });
const trimmed = (cells) => cells?.map((cell) => cell.trim());

test("records and their cells are csv-parse's, wherever the pieces are cut", async () => {
  const quoted = textOf('ab ,;\t"\r\n').map((text) => `"${text.replaceAll('"', '""')}"`);
  const cell = fc.oneof(textOf("ab 1"), quoted, fc.constant('5" pipe'));
  const row = fc.tuple(fc.array(cell, { minLength: 2 }), fc.constantFrom("\n", "\r\n", "\r"));

  await fc.assert(
    fc.asyncProperty(fc.array(row), delimiter, fc.nat(20), async (rows, delimiter, size) => {
      const text = rows.map(([cells, end]) => cells.join(delimiter) + end).join("");
      const records = [];
      const pieces = text.match(new RegExp(`.{1,${size + 1}}`, "gs")) ?? [];
      for await (const entries of readRecords(pieces, delimiter)) records.push(...entries);

      const expected = parse(text, {
        delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_quotes: true,
        relax_column_count: true,
      });
      const cells = records.map((entry) => splitEntry(entry, delimiter).content);
      expect(cells).toEqual(expected.map(trimmed));
    }),
    { numRuns: 300 },
  );
});

test("the short cuts split any line as csv-parse does", () => {
  fc.assert(
    fc.property(textOf('a ,,;\t""'), delimiter, (text, delimiter) => {
      const line = `${text}${delimiter}z`;
      expect(trimmed(splitCells(line, delimiter))).toEqual(
        trimmed(splitAnyRecord(line, delimiter)),
      );
    }),
    { numRuns: 2000 },
  );
});

test("a plain line has the cells, and makes the copy, that splitting it would", () => {
  const unit = fc.oneof(
    { arbitrary: fc.constant("a"), weight: 8 },
    fc.constantFrom(..." ,;\t\"'=-\x1b"),
  );
  const bare = fc.string({ unit, maxLength: 4 });
  const quoted = fc.tuple(bare, bare).map((halves) => `"${halves}"`);
  const cell = fc.oneof(bare, bare, quoted, fc.constantFrom("-", "-1.5", "-1.5x"));
  const cells = fc.array(cell, { minLength: 3, maxLength: 3 });
  let plain = 0;
  fc.assert(
    fc.property(cells, delimiter, (parts, delimiter) => {
      const content = parts.join(delimiter);
      if (!plainLineTest(delimiter, 3).test(content)) return;
      plain++;
      const row = new PlainRow(1, content, delimiter);
      const expected = splitEntry({ line: 1, content }, delimiter).content;
      expect([0, 1, 2].map((index) => row.text({ index }))).toEqual(expected);
      expect(row.csv).toBe(csvLine(expected, ","));
    }),
    { numRuns: 2000 },
  );
  expect(plain).toBeGreaterThan(300);
});
