import { writeTable } from "@reckoner/tables";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGenerator } from "../generator.ts";
import { testNumbers } from "../numbers/numbers.ts";
import { fairRolls, inPieces } from "../samples.fixture.ts";
import { testNumbersInFile } from "./numbers-file.ts";

const ROLLS = fairRolls(120, 20, 1);
const generator = createGenerator(1);
const FRACTIONS = ROLLS.map(() => generator.fraction());

const read = (text, options = {}, sizes = undefined) =>
  testNumbersInFile(inPieces(Buffer.from(text), sizes), options);
const rows = (cells) => ROLLS.map((roll, index) => cells(roll, index + 1)).join("\n");
const inTens = (between) =>
  rows((roll, place) => roll + (place % 10 === 0 ? "/" : between))
    .replaceAll("\n", "")
    .replaceAll("/", "\r\n");

test.each([
  ["one on each line", ROLLS.join("\n")],
  ["one long line", ROLLS.join(",")],
  ["any spaces and commas", ROLLS.join(" ,\t\u00a0")],
  ["a JSON list", JSON.stringify(ROLLS, undefined, 2)],
  ["written with a point", rows((roll) => `${roll}.0`)],
  ["written with a decimal comma", rows((roll) => `${roll},0`)],
  ["a grid", inTens(";")],
  ["a grid under a title", `My new d20\n\n${inTens(" ")}`],
  ["UTF-16", Buffer.from(`\ufeff${ROLLS.join("\r\n")}`, "utf16le")],
  ["one column with any header", `What came up\n${ROLLS.join("\n")}`],
  ["a column with a usual name", `minute,roll\n${rows((roll, place) => `${place % 7},${roll}`)}`],
  ["the only column of numbers", `who;no.;pips\n${rows((roll, place) => `Ann;${place};${roll}`)}`],
  ["row numbers under a usual name", `Roll,Red\n${rows((roll, place) => `${place},${roll}`)}`],
  ["draws numbered downwards", `Draw,Ball\n${rows((roll, place) => `${4000 - place},${roll}`)}`],
  [
    "a closing sum",
    `no,roll\n${rows((roll, place) => `${place},${roll}`)}\n,${ROLLS.reduce((a, b) => a + b)}`,
  ],
  ["two rows of headings", `Details,Values\nplayer,roll\n${rows((roll) => `Ann,${roll}`)}`],
  ["numbered rows with no header", rows((roll, place) => `${place},${roll}`)],
])("%s", async (_, text) => {
  const { tests } = testNumbers(ROLLS);
  expect(await read(text)).toMatchObject({ count: 120, tests });
});

test("a workbook's column, by name", async () => {
  const workbook = writeTable({
    format: "xlsx",
    header: ["a", "b"],
    rows: ROLLS.map((roll) => [7, roll]),
  });
  expect((await testNumbersInFile(workbook, { column: "B" })).tests).toEqual(
    testNumbers(ROLLS).tests,
  );
});

test("decimal commas and thousands are told from commas between numbers, and said to be", async () => {
  expect(await read(FRACTIONS.join("\n").replaceAll(".", ","))).toMatchObject({
    tests: testNumbers(FRACTIONS).tests,
    assumptions: [{ code: "decimal-commas" }],
  });
  expect((await read("1,042\n987\n12,500")).range).toMatchObject({ min: 987, max: 12_500 });
  expect((await read("0,1\n1,0\n0,0")).count).toBe(6);
});

test("empty cells are passed over, and counted", async () => {
  expect((await read("who,roll\nAnn,3\nBen,\nCy,5")).assumptions).toContainEqual({
    code: "empty-cells",
    message: "Line 3 has no number, and is left out.",
  });
});

test.each([
  ["", {}, { code: "no-data" }],
  ["apples and pears", {}, { code: "not-number", line: 1 }],
  ["1 2 x 4\n5", {}, { code: "not-number", line: 1 }],
  ["1\r\n2\r\n\r\nsix", {}, { code: "not-number", line: 4 }],
  ["roll\n1\nsix\n3", {}, { code: "not-number", line: 3 }],
  ["1\r2\r7", { dice: "d6" }, { code: "out-of-range", line: 3 }],
  ["1".repeat(200_000), {}, { code: "not-number", message: expect.stringContaining("too long") }],
  [
    "red,blue\n3,4\n1,1",
    {},
    { code: "no-column", remedies: [{ option: "column", values: ["red", "blue"] }] },
  ],
  ["Roll,Red,Green\n1,4,5\n2,4,4\n3,5,5", {}, { remedies: [{ values: ["Red", "Green"] }] }],
  [
    "Date,Ball 1,2,3,4,5,6,Bonus\n2024-01-04,3,9,17,22,30,41,8\n2024-01-08,1,5,6,27,33,49,12",
    {},
    { remedies: [{ values: ["Ball 1", "2", "3", "4", "5", "6", "Bonus"] }] },
  ],
  [
    "face,count\n1,48\n2,52",
    {},
    { code: "tally", remedies: [{ option: "counts", values: ["48,52"] }, { option: "column" }] },
  ],
])("%#: trouble is named", async (text, options, problem) => {
  await expect(read(text, options)).rejects.toMatchObject(problem);
});

test("a long list reads the same wherever its pieces end", async () => {
  const rolls = fairRolls(40_000, 1000, 1);
  const report = await read(rolls.join(", "), {}, [1, 999, 70_001]);
  expect(report.tests).toEqual(testNumbers(rolls).tests);
});

test("any text gives a report or a refusal that is fit to show", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[-0-9 ,.;e"\n\tx]{0,60}$/, { size: "max" }),
  );
  const holds = fc.asyncProperty(text, async (content) => {
    const outcome = await read(content).catch((error) => error);
    expect(outcome.name === "Failure" || outcome.count > 0).toBe(true);
    expect(JSON.stringify(outcome)).not.toMatch(/null|NaN/);
  });
  await fc.assert(holds, { numRuns: 300 });
});
