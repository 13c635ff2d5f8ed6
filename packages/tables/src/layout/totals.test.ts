import { expect, test } from "vitest";
import { read, workbook } from "../table.fixture.ts";

/** Rows are separated by `|`, and each that should be left out starts with `x `. */
async function sift(header, body, reading) {
  const rows = body.split("|");
  const file = [header, ...rows.map((row) => row.replace(/^x /, ""))].join("\n");
  const { lines, notes } = await read(file, reading);
  expect(lines).toEqual(rows.flatMap((row, index) => (row.startsWith("x ") ? [] : index + 2)));
  return notes.join(" ");
}

test.each([
  ["by group", "a,v,100|a,w,200|x a Total,,300|b,y,50|x b Total,,50|x Grand Total,,350"],
  ["that do not add up", "a,v,100|x a Total,,90|b,y,50|x Subtotal - b,,55|x TOTAL:,2 claims,1"],
  ["with the group beside the label", "a,v,100|a,w,200|x a,Total,300|b,y,1|b,z,2|x Total,b,3"],
  ["with the label first", "a,v,100|a,w,200|x Total Motor,,300|b,y,50"],
  ["with no label", "a,v,100|a,w,200|x ,,300|b,y,50|x ,,50|x ,,350"],
  ["of totals", "a,v,1|a,w,2|x ,,3|b,v,10|b,w,20|x ,,30|c,v,5|c,w,6|x ,,11|x ,,41|x ,,44"],
  ["a cent out by rounding", "a,v,0.33|a,w,0.33|a,y,0.33|x ,,1.00"],
  ["in accountants' spelling", 'a,v,"$1,200.50"|a,w,-|a,y,$(200.00)|x ,,"$1,000.50"'],
  ["that repeat the group", "a,v,1|a,w,2|a,y,4|x a,,7|b,v,10|b,w,20|x b,,30|x Jumlah,,37"],
  [
    "as a spreadsheet words them",
    "a,v,1|a,w,2|x a Sum,,3|x a Count,,2|b,v,5|x b Result,,5|x All,,8",
  ],
  ["that count the rows", "a,v,100|a,w,200|x 2 claims,,300"],
  ["above their rows", "x Total,,300|a,v,100|a,w,200"],
  ["of other kinds", "a,v,100|a,w,200|x Sum,,300|x Average,,150|x Count,,2|x Max,,200"],
])("totals %s are left out, and named", async (_, body) => {
  expect(await sift("town,block,price", body)).toMatch(/totals?, so (it is|they are) left out/);
});

test("so they are with decimal commas, under dates, and in a lone column", async () => {
  await sift("town;price", "a;1.200,50|b;800|x ;2.000,50");
  await sift("date,price", "2024-01-02,100|2024-01-03,200|x ,300");
  await sift("price", "100|250.5|75|x 425.5");
});

test.each([
  ["a total loss", "a,Dent,100|b,Dent,200|c,Total loss,300"],
  ["a full row that happens to add up", "a,v,100|a,w,200|b,y,300"],
  ["a dated one", "a,v,100|a,w,200|,2024-01-02,300"],
  ["an unlabelled one that does not add up", "a,v,100|a,w,200|,,301"],
  ["a firm", "Total Logistics,v,100|Sum,w,250|Sumang Walk,y,7"],
])("%s is a record", async (_, body) => {
  expect(await sift("town,block,price", body)).toBe("");
});

test.each([
  ["town,block,price", "a,v,100|,,100|b,w,5"],
  ["town,block,price", "a,v,100|Total Logistics,,70|b,w,5"],
  ["town,price", "a,100|b Total,70|b,5"],
  ["price", "100|200|300"],
  ["town,block,price", "a,v,100|a,w,200|b,,300"],
  ["town,date,price,note", "a,2024-01-13,100,dent|Home Total,2024-01-15,700,"],
  ["date,price,note", "2024-01-13,100,dent|2024-01-15,9000,Total"],
])("under %s, %s is counted, but doubted aloud", async (header, body) => {
  expect(await sift(header, body)).toMatch(/Line [34] may be a total, but is counted/);
});

test("an empty note is no missing label", async () => {
  expect(await sift("price,note", "5,first|5,second|10,|8,x")).toBe("");
});

test("a total that does not add up says so", async () => {
  expect(await sift("town,price", "a,100|a,200|x Total,250")).toContain("It is not the sum");
});

test("in a workbook, a row that sums its own column is a total, whatever it comes to", async () => {
  const rows = [
    ["price", "so far"],
    [1, { t: "n", v: 1, f: "SUM(A$2:A2)" }],
    [2],
    [{ t: "n", v: 9, f: "SUBTOTAL(9,A2:A3)" }],
  ];
  expect((await read(workbook({ rows }))).lines).toEqual([2, 3]);
});

test("a pupil called Sum is no total", async () => {
  const classList = { columns: [{ what: "name", headers: [["name"]] }] };
  await sift("name,score,note", "Ann,5,a|Ben,7,b|Sum,12,|x Total,24,", classList);
  await sift("name", "Ann|Sum", classList);
});
