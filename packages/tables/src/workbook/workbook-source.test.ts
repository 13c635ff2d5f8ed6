import { randomBytes } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { amountsIn, datesIn } from "../index.ts";
import { open, read, trickle, utf8, workbook } from "../table.fixture.ts";

const SALES = [["Sales"], [], ["town", "price"], [" Bedok ", 500000], ["Total", 500000]];
const NOTES = [["Prepared for the audit"]];

test("a sheet reads as its CSV would, from a pipe too", async () => {
  expect(await read(trickle(await workbook({ Sales: SALES }), 100))).toMatchObject({
    header: ["town", "price"],
    rows: [["Bedok", "500000"]],
    lines: [4],
  });
});

test("number and date cells need no spelling", async () => {
  const rows = [
    ["price", "date"],
    [0.1 + 0.2, new Date("2023-04-03")],
    ["1.200,50", new Date("2023-04-03T18:30:00Z")],
  ];
  const table = await open(await workbook({ rows }), { decimal: "comma", dateOrder: "mdy" });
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
  const { notes } = await read(await workbook({ Notes: NOTES, Sales: SALES }));
  expect(notes[0]).toBe('The sheet "Sales" is read. For "Notes", use --sheet.');
});

test("a sheet is chosen by name or position", async () => {
  const file = await workbook({ Sales: SALES, Notes: NOTES });
  expect((await read(file, { sheet: "notes" })).header).toEqual(NOTES[0]);
  expect((await read(file, { sheet: "2" })).header).toEqual(NOTES[0]);
  await expect(read(file, { sheet: "3" })).rejects.toThrow(
    'There is no sheet "3". The workbook has "Sales" and "Notes".',
  );
});

test("a broken workbook, or another kind of zip, is refused", async () => {
  const file = await workbook({ Sales: SALES });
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
  const parts = { ...unzipSync(await workbook({ Sales: SALES })), "big.xml": randomBytes(600_000) };
  const file = Buffer.from(zipSync(parts));
  const unpackedSize = file.lastIndexOf("PK\x01\x02") + 24;
  file.writeUInt32LE(501 << 20, unpackedSize);
  await expect(read(file)).rejects.toThrow("unpacks to more than 500 MB");
});

test("a stray cell in the far corner is refused, but one that is only formatted is not", async () => {
  const parts = unzipSync(await workbook({ Sales: SALES }));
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
