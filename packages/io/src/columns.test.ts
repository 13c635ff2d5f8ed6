import { expect, test } from "vitest";
import { layOutColumns, textBar } from "./columns.ts";

test("columns are aligned, and as wide as asked or as their longest cell", () => {
  const columns = [
    { heading: "Policy", align: "centre" },
    { heading: "Sum", align: "right", width: 5 },
    { heading: "Note" },
  ];
  expect(layOutColumns(columns, [["A", "1.00", "paid in full"], ["B"]])).toEqual([
    "Policy    Sum  Note",
    "  A      1.00  paid in full",
    "  B",
  ]);
});

test.each([
  ["陈伟", 4],
  ["한글", 4],
  ["Zoe\u0308", 3],
  ["🎲", 2],
  ["👨‍👩‍👧", 2],
  ["█▌", 2],
])("%s takes %d cells", (text, cells) => {
  const [, row] = layOutColumns([{ heading: "Player" }, { heading: "" }], [[text, "|"]]);
  expect(row).toBe(`${text}${" ".repeat(6 - cells)}  |`);
});

test("a cell cannot break its line or reach the terminal", () => {
  expect(layOutColumns([{ heading: "Name" }], [["a\nb\u001b"]])).toEqual(["Name", "a b"]);
});

test("a bar is drawn to an eighth of a cell, and shows any value above 0", () => {
  const bars = [0, 0.001, 3, 8, 9].map((value) => textBar(value, 8, 4));
  expect(bars).toEqual(["", "▏", "█▌", "████", "████"]);
});
