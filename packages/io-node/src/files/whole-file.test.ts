import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile } from "./scratch.fixture.ts";
import { writeWholeFile } from "./whole-file.ts";

test("the old file stands until the new one is whole", async () => {
  const { path, names } = scratchFile("old");
  function* content() {
    yield "new ";
    yield Buffer.from(`after ${readFileSync(path)}`);
  }
  await writeWholeFile(path, content());
  expect(readFileSync(path, "utf8")).toBe("new after old");
  expect(names()).toEqual(["lines.txt"]);
});

test("the content's own error is passed on, and nothing is left", async () => {
  const { path, names } = scratchFile();
  const error = new RangeError("bad row");
  function* content() {
    yield "half";
    throw error;
  }
  await expect(writeWholeFile(path, content())).rejects.toBe(error);
  expect(names()).toEqual([]);
});

test("a file may have the longest name that a disk allows", async () => {
  const { folder, names } = scratchFile();
  await writeWholeFile(join(folder, "n".repeat(255)), "text");
  expect(names()).toEqual(["n".repeat(255)]);
});

test("a named pipe is written to, not replaced", async () => {
  const { path } = scratchFile();
  execFileSync("mkfifo", [path]);
  const [read] = await Promise.all([readFile(path, "utf8"), writeWholeFile(path, "text")]);
  expect(read).toBe("text");
});
