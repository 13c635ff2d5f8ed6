import { expect, test } from "vitest";
import { memoryFile } from "./memory-file.ts";
import { appendLines, readText } from "./text-file.ts";

test("appended lines start on a line of their own", async () => {
  const file = memoryFile("A 1.0");
  await appendLines(file, []);
  expect(file.text()).toBe("A 1.0");
  await appendLines(file, ["B 2.0", "北"]);
  expect(await readText(file)).toBe("A 1.0\nB 2.0\n北\n");
});

test("writers take turns, so each sees what the last one wrote", async () => {
  const file = memoryFile();
  const appendLength = () =>
    file.exclusive(async (locked) => locked.append([`${(await readText(file)).length}`]));
  await Promise.all([appendLength(), appendLength(), appendLength()]);
  expect(file.text()).toBe("0\n2\n4\n");
});

test("a failed append of many lines leaves nothing, and frees the lock", async () => {
  const file = memoryFile();
  function* lines() {
    yield "lost";
    throw new Error("Bad row");
  }
  await expect(file.exclusive((locked) => locked.appendAll(lines()))).rejects.toThrow("Bad row");
  await file.exclusive((locked) => locked.appendAll(["kept"]));
  expect(file.text()).toBe("kept\n");
});
