import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SOURCE = new URL("../../../../packages/mastermind/src/", import.meta.url);
const page = readFileSync(new URL("../../docs/mastermind/design.md", import.meta.url), "utf8");
const source = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /^(?!solver|saving|code-breaker).*(?<!\.test|\.fixture)\.ts$/.test(path))
  .map((path) => readFileSync(new URL(path, SOURCE), "utf8"))
  .join("\n");

/** The text of one of the game's functions, or nothing if there is none of that name. */
function sourceOf(name) {
  return new RegExp(`^(export )?(async )?function ${name}\\(.*?^}$`, "ms").exec(source)?.[0];
}

test("each function in the structure chart exists, and is called by the one above it", () => {
  const chart = /^playMatch\n[^`]+/m.exec(page)[0].trim().split("\n");
  const callers = [];
  expect(chart.length).toBeGreaterThan(20);
  for (const line of chart) {
    const { 0: name, index } = /\w+/.exec(line);
    const depth = index / "├── ".length;
    callers[depth] = name;
    expect(sourceOf(name), name).toBeDefined();
    if (depth > 0) expect(sourceOf(callers[depth - 1])).toMatch(new RegExp(`\\b${name}[()]`));
  }
});

test("the refinements and the order of testing name real functions and files", () => {
  const steps = page.match(/(?<= \()\w+(?=\)$)/gm);
  const tested = page.slice(page.indexOf("| Stage")).match(/(?<=`)\w+(?=`)/g);
  expect([...steps, ...tested].filter((name) => sourceOf(name) === undefined)).toEqual([]);

  const files = page.match(/(?<=\| `)[\w/]+\.test\.ts/g);
  expect(files.filter((file) => !existsSync(new URL(file, SOURCE)))).toEqual([]);
});
