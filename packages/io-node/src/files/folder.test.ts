import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolder, namesInFolder } from "./folder.ts";
import { scratchFile } from "./scratch.fixture.ts";

test("missing folders are made, by several callers at once", async () => {
  const outer = join(scratchFile().folder, "a", "b");
  expect(await namesInFolder(outer)).toEqual([]);
  await Promise.all([makeFolder(join(outer, "c")), makeFolder(join(outer, "c"))]);
  expect(await namesInFolder(outer)).toEqual(["c"]);
});

test("a file in the way is named", async () => {
  const inner = join(scratchFile("text").path, "a");
  await expect(makeFolder(inner)).rejects.toThrow(`Cannot write ${inner}: `);
});

test.runIf(process.platform === "linux")(
  "a folder that can hold no others is refused",
  async () => {
    await expect(makeFolder("/proc/reckoner/a")).rejects.toMatchObject({ code: "write-failed" });
  },
);
