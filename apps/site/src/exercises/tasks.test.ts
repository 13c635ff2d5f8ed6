import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadExercise } from "./load-exercise.ts";
import { ourSource } from "./our-source.ts";
import { markInNode } from "./running/mark.fixture.ts";

const folder = new URL("./tasks/", import.meta.url);

describe.each(readdirSync(folder))("%s", async (id) => {
  const read = (file) => readFileSync(new URL(`${id}/${file}`, folder), "utf8");
  const exercise = await loadExercise(id);
  const { right, slips } = await import(`./tasks/${id}/answers.fixture.ts`);

  test("the starter runs, and fails a check", async () => {
    const { solved, mismatch } = await markInNode(exercise, read("starter.ts"));
    expect([solved, mismatch?.call]).toEqual([false, expect.stringContaining(exercise.name)]);
  });

  test.each([0, 1])("right solution %i passes", async (index) => {
    const { solved, mismatch, stopped } = await markInNode(exercise, right[index]);
    expect([solved, mismatch, stopped]).toEqual([true, undefined, undefined]);
  });

  test.each(Object.entries(slips))("it catches: %s", async (_, [code, shown]) => {
    const { mismatch, stopped } = await markInNode(exercise, code);
    for (const [field, text] of Object.entries(shown)) {
      const actual = (mismatch ?? stopped)?.[field];
      expect(actual).toEqual(typeof text === "string" ? text : expect.stringMatching(text));
    }
  });

  test("the form's example can be given to our function", () => {
    const args = exercise.parameters.map(({ example, parse }) => parse(example).value);
    expect(args).not.toContain(undefined);
    expect(exercise.ours(...args)).toBeDefined();
  });

  test("the source that it shows is in the package", () => {
    const [, tool, list] = /^tool: (\S+).*^ours: \[(.*?)\]/ms.exec(read("task.md"));
    const names = list.split(", ");
    const shown = ourSource(tool, names)
      .map(({ code }) => code)
      .join("\n");
    for (const name of names) expect(shown).toContain(`function ${name}(`);
  });
});
