import fc from "fast-check";
import { readSheet } from "read-excel-file/universal";
import { describe, expect, test } from "vitest";
import { copyTable, tableFormatOf, writeTable } from "./index.ts";
import { open, read, written } from "./table.fixture.ts";

const csvOf = (...cells) => written(writeTable({ format: "csv", header: ["a"], rows: [cells] }));

test.each([
  ["=1+1", "'=1+1"],
  ["+65 6123 4567", "'+65 6123 4567"],
  ["-2+3", "'-2+3"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["\tx", '"\'\tx"'],
  ["\rx", '"\'\rx"'],
  ["\0=1", "'=1"],
  ["x;=1", '"x;=1"'],
  ["-", "-"],
  ["-1200.50", "-1200.50"],
  ['a "b", c', '"a ""b"", c"'],
  ["\x1b[31mred", "[31mred"],
  [-5, "-5"],
  [{ dollars: 5502.5 }, "5502.50"],
  [{ date: "2023-04-27" }, "2023-04-27"],
  [undefined, ""],
])("%j is written as %j", async (cell, expected) => {
  expect(await csvOf(cell)).toBe(`a\n${expected}\n`);
});

test.each(["csv", "tsv", "xlsx"])("text comes back from %s as it was", async (format) => {
  const unit = fc.constantFrom(..."'=+-@1a\",;\t\n é<&", "_x0041_");
  const texts = fc.sample(fc.string({ unit }), 500).map((text) => text.trim());
  const rows = texts.map((text) => ["Bedok", text, "1"]);
  const header = ["town", "note", "price"];
  const file = await written(writeTable({ format, header, rows, byteOrderMark: true }));
  expect((await read(file)).rows).toEqual(rows);
});

test("a workbook has real numbers and dates, and a formula stays text", async () => {
  const rows = [[3, { dollars: 5502.25 }, { date: "2023-04-27" }, "=1+1"]];
  const file = await written(writeTable({ format: "xlsx", header: [..."abcd"], rows }));
  expect((await readSheet(file.buffer))[1]).toEqual([3, 5502.25, new Date("2023-04-27"), "=1+1"]);
});

test("what a workbook cannot hold is refused, not cut", async () => {
  const write = (header, rows) => written(writeTable({ format: "xlsx", header, rows }));
  await expect(write(["a"], [["x".repeat(32_768)]])).rejects.toMatchObject({ code: "too-large" });
  await expect(write(Array(1000).fill("a"), Array(2001).fill([]))).rejects.toThrow("2,000 rows");
});

test("a file's name gives its format", () => {
  const formats = ["a.XLSX", "a.tsv", "-", "v1.2/out", "a.xls"].map(tableFormatOf);
  expect(formats.map(({ value }) => value)).toEqual(["xlsx", "tsv", "csv", "csv", undefined]);
});

describe("a copy", () => {
  async function copy(file, format = "csv") {
    const table = await open(file);
    const [, price, date] = table.columns;
    const cellsFor = (row) => [row.line, row.problem?.code];
    const add = ["line", "note"];
    return written(copyTable(table, { format, add, cellsFor, amounts: [price], dates: [date] }));
  }

  test("lines up the new cells, whatever each row is like", async () => {
    expect(await copy("town;price\na;1\n=b; 2,5\nc\nd;4;5\n")).toBe(
      `town,price,line,note\na,1,2,\n'=b,"2,5",3,\nc,,4,\nd,"4;5",5,too-many-cells\n`,
    );
  });

  test("of a copy is the same", async () => {
    const once = await copy("town,price\n=a,1\n");
    expect(await copy(once)).toBe(once);
  });

  test("keeps a column of the user's own that has a new one's name", async () => {
    expect(await copy("town,Note\na,mine\n")).toBe("town,Note (original),line,note\na,mine,2,\n");
  });

  test("into a workbook has real cells, but keeps codes and months as text", async () => {
    const file = await copy(
      'town,price,date,block\n007,"$1,200",27/4/23,12\nb,x,2017-01,12A\n',
      "xlsx",
    );
    expect((await readSheet(file.buffer)).slice(1)).toEqual([
      ["007", 1200, new Date("2023-04-27"), 12, 2, null],
      ["b", "x", "2017-01", "12A", 3, null],
    ]);
  });
});
