import { read as readWithSheetJs } from "@e965/xlsx";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { amountsIn, copyTable, datesIn, tableFormatOf, writeTable } from "./index.ts";
import { open, read, shown, workbook, written } from "./table.fixture.ts";

/** The rows under the header, each cell as its kind and the text that a spreadsheet shows. */
function shownIn(file) {
  const [sheet] = Object.values(readWithSheetJs(file, { dense: true }).Sheets);
  return sheet["!data"].slice(1).map((cells) => cells.map(({ t, w }) => `${t} ${w}`));
}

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

test("a number is written as String writes it", async () => {
  const numbers = fc.sample(
    fc.oneof(fc.integer(), fc.nat(2_000_000), fc.double({ noNaN: true })),
    1000,
  );
  expect(await csvOf(...numbers)).toBe(`a\n${numbers.join(",")}\n`);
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
  expect(shownIn(file)).toEqual([["n 3", "n 5,502.25", "n 2023-04-27", "s =1+1"]]);
});

test("what a workbook cannot hold is refused, not cut", async () => {
  const write = (header, rows) => written(writeTable({ format: "xlsx", header, rows }));
  await expect(write(["a"], [["x".repeat(32_768)]])).rejects.toMatchObject({ code: "too-large" });
  await expect(write(Array(16_385).fill("a"), [])).rejects.toThrow("16,384 columns");
  const tooMany = (async function* () {
    yield [[1]];
    yield Array(1_048_575).fill([1]);
  })();
  await expect(write(["a"], tooMany)).rejects.toThrow("1,048,576 rows");
});

test("a workbook starts to arrive before its rows end, and lets go of them if it is dropped", async () => {
  let isClosed = false;
  function* endless() {
    try {
      for (let row = 0; ; row++) yield [row, `row ${row}`];
    } finally {
      isClosed = true;
    }
  }
  let bytes = 0;
  for await (const piece of writeTable({ format: "xlsx", header: ["a", "b"], rows: endless() })) {
    bytes += piece.length;
    if (bytes > 50_000) break;
  }
  await expect.poll(() => isClosed).toBe(true);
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
    const meanings = new Map(
      date && [
        [price, amountsIn(table, price)],
        [date, datesIn(table, date)],
      ],
    );
    return written(copyTable(table, { format, add, cellsFor, meanings }));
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
      'town,price,date,block\n007,"$1,200",27/4/23,12\nb,x,2017-01,12A\nc,-,27/4/23 9:30,1\n',
      "xlsx",
    );
    expect(shownIn(file)).toEqual([
      ["s 007", "n 1,200.00", "n 2023-04-27", "n 12", "n 2"],
      ["s b", "s x", "s 2017-01", "s 12A", "n 3"],
      ["s c", "s -", "s 27/4/23 9:30", "n 1", "n 4"],
    ]);
  });

  const FORMATTED = [
    ["town", "price", "date", "a", "b"],
    [
      shown(18956, "000000"),
      shown(1200.5, "#,##0"),
      shown(45296.75, "d mmm yyyy h:mm"),
      true,
      "007",
    ],
    [shown(0.255, "0%"), 7, shown(0.375, "h:mm"), { t: "e", v: 0x2a }, shown(1.5, "[h]:mm")],
  ];

  test("of a workbook keeps each cell's own format", async () => {
    expect(shownIn(await copy(workbook({ FORMATTED }), "xlsx"))).toEqual([
      ["n 018956", "n 1,201", "n 5 Jan 2024 18:00", "b TRUE", "s 007", "n 2"],
      ["n 26%", "n 7", "n 9:00", "s #N/A", "n 36:00", "n 3"],
    ]);
  });

  test("of a workbook as CSV has what was shown, and nothing rounded away", async () => {
    expect((await copy(workbook({ FORMATTED }))).split("\n").slice(1, 3)).toEqual([
      "018956,1200.5,2024-01-05 18:00:00,TRUE,007,2,",
      "25.5%,7,09:00:00,#N/A,36:00:00,3,",
    ]);
  });
});
