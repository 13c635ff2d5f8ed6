import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, writeFiles } from "@reckoner/testing";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TOOLS = ["stamp-duty", "insurance", "randomness", "arithmetic", "mastermind"];
const PACKAGES = [...TOOLS, "exercises", "io-node", "io", "tables", "values"];

/** The architecture, written out a second time: each folder, and all that it may import. */
const MAY_IMPORT = {
  "apps/cli/src": PACKAGES,
  "apps/site/src": PACKAGES.filter((name) => name !== "io-node"),
  "packages/exercises/src": [...TOOLS, "io", "values"],
  "packages/exercises/src/tables": [...TOOLS, "io", "tables", "values"],
  "packages/values/src": [],
  "packages/io/src": ["values"],
  "packages/tables/src": ["values"],
  "packages/io-node/src": ["io", "values"],
  ...Object.fromEntries(
    TOOLS.flatMap((tool) => {
      const shared = ["io", "values"];
      if (tool === "arithmetic" || tool === "mastermind") shared.push("randomness");
      return [
        [`packages/${tool}/src`, shared],
        [`packages/${tool}/src/tables`, [...shared, "tables"]],
      ];
    }),
  ),
};

/** Lints these files alone, with the project's settings, and gives each one's complaints. */
function lint(files) {
  const folder = scratchFolder();
  for (const path of ["biome.json", ".gitignore", "tooling/lint"]) {
    const filter = (source) => !source.endsWith("node_modules");
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  }
  writeFiles(folder, files);
  const { stdout, stderr } = spawnSync(
    join(ROOT, "node_modules/.bin/biome"),
    ["lint", "--reporter=github", "--max-diagnostics=none", ...Object.keys(files)],
    { cwd: folder, encoding: "utf8" },
  );
  const errors = stdout.match(/^::error .*/gm) ?? expect.fail(stderr);
  return (path) => errors.filter((error) => error.includes(`${path},`)).join("\n");
}

test("each folder may import its own list of packages, and only by name", () => {
  const imports = Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) =>
    [
      ...PACKAGES.map((name) => [`@reckoner/${name}`, allowed.includes(name)]),
      ["@reckoner/io-node/text", allowed.includes("io-node")],
      ["@reckoner/insurance/text", allowed.includes("insurance")],
      ["@reckoner/values/src/money.ts", false],
      ["../../values/src/money.ts", false],
      ["../../../packages/values/src/money.ts", false],
      ["./neighbour.ts", true],
    ].map(([from, isAllowed], index) => ({ path: `${folder}/file-${index}.ts`, from, isAllowed })),
  );
  const complaints = lint(
    Object.fromEntries(imports.map(({ path, from }) => [path, `export { it } from "${from}";`])),
  );
  const misjudged = imports.filter(
    ({ path, isAllowed }) => complaints(path).includes("noRestrictedImports") === isAllowed,
  );
  expect(misjudged).toEqual([]);
});

test("the other rules refuse what they are meant to, and only where they are meant to", () => {
  const IMPURE = /Rules are pure/;
  const DICTIONARY = /MasterMind has no dictionaries/;
  const NOTHING = /^$/;
  const samples = [
    ["io/src/hen", 'export { egg } from "./egg.ts"; export const hen = 1;', /noImportCycles/],
    ["io/src/egg", 'export { hen } from "./hen.ts"; export const egg = 1;', /noImportCycles/],
    ["randomness/src/chance", "export const it = Math.random();", IMPURE],
    ["stamp-duty/src/now", "export const it = Date.now();", IMPURE],
    ["insurance/src/today", "export const it = new Date();", IMPURE],
    ["insurance/src/today-text", "export const it = Date();", IMPURE],
    ["insurance/src/given-day", "export const it = new Date(0);", NOTHING],
    ["arithmetic/src/timer", "export const it = performance.now();", /noRestrictedGlobals/],
    ["values/src/host", "export const it = process.argv;", /noRestrictedGlobals/],
    ["tables/src/disk", 'export { open } from "node:fs";', /noNodejsModules/],
    ["io-node/src/now", "export const it = Date.now();", NOTHING],
    ["mastermind/src/map", "export const it = new Map();", DICTIONARY],
    ["mastermind/src/record", "export type It = Record<string, number>;", DICTIONARY],
    ["mastermind/src/indexed", "export type It = { [name: string]: number };", DICTIONARY],
    ["mastermind/src/mapped", 'export type It = { [Key in "a"]: number };', DICTIONARY],
    ["mastermind/src/entries", "export const it = Object.fromEntries([]);", DICTIONARY],
    ["mastermind/src/chance", "export const it = Math.random();", IMPURE],
    ["insurance/src/map", "export const it = new Map();", NOTHING],
    ["io/src/untyped", "export function it() { return 1; }", /Give this function a return type/],
    ["io/src/anything", "export const it: any = 1;", /noExplicitAny/],
  ].map(([name, code, complaint]) => ({ path: `packages/${name}.ts`, code, complaint }));

  const complaints = lint(Object.fromEntries(samples.map(({ path, code }) => [path, code])));
  for (const { path, complaint } of samples) expect.soft(complaints(path), path).toMatch(complaint);
});
