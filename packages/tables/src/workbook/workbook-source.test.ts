import { randomBytes } from "node:crypto";
import { utils } from "@e965/xlsx";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { amountsIn, datesIn } from "../index.ts";
import { open, PRICE, read, shown, trickle, utf8, workbook } from "../table.fixture.ts";

const SALES = [["Sales"], [], ["town", "price"], [" Bedok ", 500000], ["Total", 500000]];
const NOTES = [["Prepared for the audit"]];

const SHEET = "xl/worksheets/sheet1.xml";

/** A workbook with one of its parts rewritten. */
function edited(file, part, from, to) {
  const parts = unzipSync(file);
  const xml = strFromU8(parts[part]);
  expect(xml).toMatch(from);
  return zipSync({ ...parts, [part]: utf8(xml.replace(from, to)) });
}

async function lastColumn(file, reader) {
  const table = await open(file);
  const results = table.sample.map(reader(table, table.columns.at(-1)));
  return results.map(({ value, problem }) => problem?.code ?? value);
}

test.each(["xlsx", "xls", "ods"])(
  "%s reads as its CSV would, from a pipe too",
  async (bookType) => {
    expect(await read(trickle(workbook({ Sales: SALES }, { bookType }), 100))).toMatchObject({
      header: ["town", "price"],
      rows: [["Bedok", "500000"]],
      lines: [4],
    });
  },
);

test("number and date cells need no spelling", async () => {
  const rows = [
    ["price", "date"],
    [0.1 + 0.2, new Date("2023-04-03")],
    ["1.200,50", new Date("2023-04-03T18:30:00Z")],
  ];
  const table = await open(workbook({ rows }), { decimal: "comma", dateOrder: "mdy" });
  const [price, date] = table.columns;
  expect(table.sample.map(amountsIn(table, price)).map(({ value }) => value)).toEqual([
    0.3, 1200.5,
  ]);
  expect(table.sample.map(datesIn(table, date)).map(({ value }) => value.date)).toEqual([
    "2023-04-03",
    "2023-04-03",
  ]);
});

test("the sheet with the wanted columns is read, and the others are named", async () => {
  const { notes } = await read(workbook({ Notes: NOTES, Sales: SALES }));
  expect(notes[0]).toBe('The sheet "Sales" is read, and not "Notes".');
});

const TWO_SHEETS = {
  Old: [
    ["town", "price"],
    ["old", 1],
  ],
  New: [["price"], [2], [7], [4]],
};
function hide(book) {
  utils.book_set_sheet_visibility(book, "Old", 1);
  book.Sheets.New["!rows"] = [{}, {}, { hidden: true }, {}, { hidden: true }];
}
function hiddenInOds() {
  const style =
    '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>';
  const edits = [
    [/<office:automatic-styles>/, `$&${style}`],
    [/(?<=table:name="Old" table:style-name=")\w+/, "off"],
    [/<table:table-row(?=[^>]*>\s*<[^>]*office:value="7")/, '$& table:visibility="filter"'],
  ];
  return edits.reduce(
    (file, edit) => edited(file, "content.xml", ...edit),
    workbook(TWO_SHEETS, { bookType: "ods" }),
  );
}

test.each([
  ["xlsx", () => workbook(TWO_SHEETS, { change: hide })],
  ["ods", hiddenInOds],
])("in %s, a hidden sheet is read only by name, and hidden rows are counted", async (_, make) => {
  const file = make();
  expect(await read(file)).toMatchObject({
    rows: [["2"], ["7"], ["4"]],
    notes: [
      'The sheet "New" is read, and not "Old" (hidden).',
      "1 row is hidden, and is read like the rest: line 3.",
    ],
  });
  expect((await read(file, { sheet: "1" })).rows).toHaveLength(3);
  expect((await read(file, { sheet: "old" })).rows).toEqual([["old", "1"]]);
});

test("in ods, a column's format holds for its cells", async () => {
  const file = workbook({ A: [["price"], [shown(7, "000")]] }, { bookType: "ods" });
  const moved = edited(
    file,
    "content.xml",
    /(<table:table-row.*?)table:style-name=("ce\d+")/s,
    "<table:table-column table:default-cell-style-name=$2/>$1",
  );
  expect((await read(moved)).rows).toEqual([["007"]]);
});

test.each(["xlsx", "xls"])(
  "in %s, days may count from 1904, and a month is a month",
  async (bookType) => {
    const rows = [
      ["price", "date"],
      [1, shown(43984, "m/d/yy")],
      [1, shown(43496, "mmm-yy")],
    ];
    const change = (book) => Object.assign(book, { Workbook: { WBProps: { date1904: true } } });
    expect(await lastColumn(workbook({ rows }, { bookType, change }), datesIn)).toEqual([
      { date: "2024-06-03", first: "2024-06-03" },
      { date: "2023-02-28", first: "2023-02-01" },
    ]);
  },
);

test("dates that show no year are pointed out", async () => {
  const table = await open(workbook({ rows: [["date"], [shown(46165, "d-mmm")]] }));
  datesIn(table, table.columns[0]);
  expect(table.assumptions()).toMatchObject([{ code: "unseen-years" }]);
});

test("an error, or a formula that was never calculated, is a bad cell", async () => {
  const formulas = [
    { t: "e", v: 0x07 },
    { t: "n", f: "1+1", v: 2 },
    { t: "n", f: "1-1", v: 0 },
    { t: "n", f: "2+2", v: 4 },
  ];
  const rows = [["price"], ...formulas.map((cell) => [cell])];
  const file = edited(workbook({ rows }), SHEET, "<v>2</v>", "");
  expect(await lastColumn(file, amountsIn)).toEqual(["error-cell", "uncalculated-formula", 0, 4]);

  const unsure = edited(file, "xl/workbook.xml", /<\/workbook>/, '<calcPr fullCalcOnLoad="1"/>$&');
  expect((await lastColumn(unsure, amountsIn)).slice(2)).toEqual(["uncalculated-formula", 4]);
});

test("a merged cell holds for all that it covers, but a title is no row", async () => {
  const rows = [
    ["Price"],
    ["town", "Sums"],
    [null, "price", "fee"],
    ["Bedok", 5, 1],
    [null, 6, 1],
    ["Total", null, 2],
  ];
  const change = ({ Sheets }) => {
    Sheets.rows["!merges"] = ["A1:C1", "A2:A3", "B2:C2", "A4:A5", "A6:B6"].map(utils.decode_range);
  };
  const file = workbook({ rows }, { change });
  expect(await read(file)).toMatchObject({
    header: ["town", "Sums price", "Sums fee"],
    rows: [
      ["Bedok", "5", "1"],
      ["Bedok", "6", "1"],
    ],
    notes: expect.arrayContaining([expect.stringContaining("Line 4 has a merged cell")]),
  });
  expect((await open(file)).require(PRICE).index).toBe(1);
});

test("a column is known by both rows of its header before it is known by one", async () => {
  const rows = [
    ["Rent", null, "Resale"],
    ["term", "price", "date", "price"],
    [1, 2, 3, 4],
  ];
  const change = ({ Sheets }) => {
    Sheets.rows["!merges"] = ["A1:B1", "C1:D1"].map(utils.decode_range);
    Sheets.rows["!cols"] = [{ hidden: true }];
  };
  const table = await open(workbook({ rows }, { change }));
  expect(table.require(PRICE).index).toBe(3);
  expect(table.assumptions()[0].message).toBe('Hidden columns are read like the rest: "term".');
});

test("a sheet that was cut short is refused, not read in part", async () => {
  const file = edited(workbook({ Sales: SALES }), SHEET, /<row r="5".*/s, "");
  await expect(read(file)).rejects.toMatchObject({ code: "damaged-workbook" });
});

test("in ods, a few bytes cannot repeat a cell without end", async () => {
  const file = workbook({ Sales: SALES }, { bookType: "ods" });
  const repeated = edited(
    file,
    "content.xml",
    /<table:table-row/g,
    '$& table:number-rows-repeated="99999999"',
  );
  await expect(read(repeated)).rejects.toMatchObject({ code: "too-large" });
});

test("a sheet is chosen by name or position", async () => {
  const file = workbook({ Sales: SALES, Notes: NOTES });
  expect((await read(file, { sheet: "notes" })).header).toEqual(NOTES[0]);
  expect((await read(file, { sheet: "2" })).header).toEqual(NOTES[0]);
  await expect(read(file, { sheet: "3" })).rejects.toThrow(
    'There is no sheet "3". The workbook has "Sales" and "Notes".',
  );
});

test("a broken workbook, or another kind of zip, is refused", async () => {
  const file = workbook({ Sales: SALES });
  const garbled = zipSync({ ...unzipSync(file), "xl/worksheets/sheet1.xml": utf8("<a><b") });
  await expect(read(file.slice(0, 900))).rejects.toMatchObject({ code: "damaged-workbook" });
  await expect(read(garbled)).rejects.toMatchObject({ code: "damaged-workbook" });
  await expect(read(zipSync({ "a.csv": utf8("1") }))).rejects.toMatchObject({
    code: "not-a-table",
  });
});

test("a workbook is refused as it passes 50 MB", async () => {
  function* endless() {
    yield utf8("PK\x03\x04");
    while (true) yield new Uint8Array(1 << 20);
  }
  await expect(read(endless())).rejects.toThrow("larger than 50 MB");
});

test("and before it is unpacked, if it would pass 500 MB", async () => {
  const parts = { ...unzipSync(workbook({ Sales: SALES })), "big.xml": randomBytes(600_000) };
  const file = Buffer.from(zipSync(parts));
  const unpackedSize = file.lastIndexOf("PK\x01\x02") + 24;
  file.writeUInt32LE(501 << 20, unpackedSize);
  await expect(read(file)).rejects.toThrow("unpacks to more than 500 MB");
});

test("a stray cell in the far corner is refused, but one that is only formatted is not", async () => {
  const parts = unzipSync(workbook({ Sales: SALES }));
  const sheet = "xl/worksheets/sheet1.xml";
  const withCorner = (cell) => {
    const xml = new TextDecoder().decode(parts[sheet]);
    const row = `<row r="9000">${cell}</row></sheetData>`;
    return zipSync({ ...parts, [sheet]: utf8(xml.replace("</sheetData>", row)) });
  };
  await expect(read(withCorner('<c r="XFD9000"><v>1</v></c>'))).rejects.toThrow(
    "runs to row 9,000 and column 16,384",
  );
  expect((await read(withCorner('<c r="XFD9000"/>'))).lines).toEqual([4]);
});
