import fc from "fast-check";
import { expect, test } from "vitest";
import { questionText } from "../questions/question.ts";
import { anyChoices, expectChoicesKept } from "../questions/settings.fixture.ts";
import { worksheetHtml } from "./html.ts";
import { makeWorksheet } from "./worksheet.ts";

const questionsOf = (options) => makeWorksheet(options).value.versions[0].questions;

test("every setting is kept and no question comes twice, or else the number available is true", () => {
  fc.assert(
    fc.property(anyChoices, fc.integer({ min: 1, max: 90 }), fc.nat(), (choices, wanted, seed) => {
      const first = makeWorksheet({ ...choices, count: wanted, seed });
      fc.pre(first.ok || first.problem.field === "count");
      const count = first.ok ? wanted : Number(/only (\d+)/.exec(first.problem.message)[1]);
      if (!first.ok) expect(makeWorksheet({ ...choices, count: count + 1, seed }).ok).toBe(false);

      for (const { questions } of makeWorksheet({ ...choices, count, versions: 2, seed }).value
        .versions) {
        expect(new Set(questions.map(questionText)).size).toBe(count);
        expectChoicesKept(questions, choices);
      }
    }),
    { numRuns: 60 },
  );
});

test.each([
  [
    { level: 1, operators: ["-"], count: 100 },
    "There are only 36 different questions of level 1 subtraction.",
  ],
  [{ level: 5, tables: [9], regrouping: "none", count: 17 }, "only 16 different"],
  [{ level: 1, operators: ["-"], regrouping: "always" }, "There are 0 questions"],
  [{ tables: [10], regrouping: "none" }, "There are 0 questions"],
  [{ operators: ["+"], tables: [2] }, "Times tables need multiplication."],
  [{ operators: [] }, "at least one operator"],
])("%j is refused", (options, reason) => {
  expect(makeWorksheet(options).problem.message).toContain(reason);
});

test("operators share a sheet evenly, and one with no question is left out with a note", () => {
  const operators = questionsOf({ count: 30 }).map(({ operator }) => operator);
  expect(operators.sort().join("")).toBe("*".repeat(10) + "+".repeat(10) + "-".repeat(10));
  expect(makeWorksheet({ level: 1, regrouping: "always" }).value.notes[0]).toMatch(
    /subtraction.*left out/,
  );
});

test("one times table makes a short sheet, not a refusal", () => {
  expect(questionsOf({ tables: [7] })).toHaveLength(8);
});

test("a seed gives the same sheets in every release, and a sheet records its own", () => {
  expect(questionsOf({ seed: 1, count: 4 }).map(questionText)).toMatchInlineSnapshot(`
    [
      "82 + 84",
      "63 - 45",
      "71 + 94",
      "61 x 5",
    ]
  `);
  const sheets = makeWorksheet({ versions: 2 }).value;
  expect(makeWorksheet({ versions: 2, seed: BigInt(sheets.seed) }).value).toEqual(sheets);
  expect(sheets.versions[0]).not.toEqual(sheets.versions[1]);
});

test("options out of range are the caller's mistake", () => {
  for (const options of [
    { level: 6 },
    { count: 0 },
    { versions: 101 },
    { tables: [13] },
    { operators: ["x"] },
    { regrouping: "some" },
  ]) {
    expect(() => makeWorksheet(options)).toThrow(RangeError);
  }
});

test("on paper, sheets hold no answers and the key holds them all", () => {
  const sheets = makeWorksheet({ count: 25, versions: 2, seed: 1 }).value;
  const [pages, key] = worksheetHtml(sheets).split("<h1>Answer key</h1>");

  expect(pages.match(/<header>/g)).toHaveLength(4);
  expect(pages.match(/<tr class="answer">(<td><\/td>)+<\/tr>/g)).toHaveLength(50);
  const answers = [...key.matchAll(/<b>(\d+)<\/b>/g)].map(([, answer]) => Number(answer));
  expect(answers).toEqual(
    sheets.versions.flatMap(({ questions }) => questions.map(({ answer }) => answer)),
  );
});
