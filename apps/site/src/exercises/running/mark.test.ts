import { expect, test } from "vitest";
import { exercise } from "../tasks/bsd/checks.ts";
import { markInNode } from "./mark.fixture.ts";

const run = (body) => markInNode(exercise, `function calculateBsd(price: number) {\n${body}\n}`);

test.each([
  ["a syntax error", "\nreturn (1 +;", { code: "syntax", line: 3 }],
  [
    "one that only the engine sees",
    "let a; let a;",
    { message: expect.stringContaining("declared") },
  ],
  ["a throw", "\nprice.a.b;", { code: "threw", line: 3, call: "calculateBsd(100000)" }],
  ["a thrown string", 'throw "no";', { code: "threw", message: "no" }],
  [
    "endless recursion",
    "return calculateBsd(price);",
    { message: expect.stringContaining("stack") },
  ],
  ["a function returned", "return () => 1;", { code: "not-data" }],
  ["an import", 'require("fs");', { message: expect.stringContaining("Nothing can be imported") }],
])("%s stops the run, and says why", async (_, body, stopped) => {
  expect(await run(body)).toMatchObject({ solved: false, stopped });
});

test("a function by another name is not found", async () => {
  const { stopped, checks } = await markInNode(exercise, "function bsd() {}");
  expect(stopped.message).toContain("no function called calculateBsd");
  expect(checks.map(({ passed }) => passed)).not.toContain(false);
});

test("the checks stop at the first that fails", async () => {
  const { checks } = await run("return 1000;");
  expect(checks.map(({ passed }) => passed).slice(0, 3)).toEqual([true, false, undefined]);
});

test.each([
  ["", "undefined"],
  ['return "1000";', '"1000"'],
  ["return new Map();", "a Map"],
  ["const a = []; a.push(a); return a;", "[[[[…]]]]"],
  ["return Array(1e6).fill(0);", `[${"0, ".repeat(12)}…]`],
])("what comes back from %j is shown as %s", async (body, got) => {
  expect((await run(body)).mismatch.got).toBe(got);
});

test("what is printed is kept, up to a point", async () => {
  const few = await run('console.log("price", price, { a: [1] });');
  expect(few.output).toEqual({ lines: ['price 100000 {"a":[1]}'], flooded: false });

  const { output } = await run('for (let n = 0; n < 1e5; n++) console.log("x".repeat(1000));');
  expect([output.lines.length, output.lines[0].length, output.flooded]).toEqual([40, 300, true]);
});
