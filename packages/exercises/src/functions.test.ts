import { describe, expect, test } from "vitest";
import { describeMark, starterFile } from "./checking/wording.ts";
import { EXERCISES } from "./course.ts";
import { LANGUAGES } from "./languages/language.ts";
import { firstFault, markIn } from "./runners.fixture.ts";

const named = (exercises) => exercises.map((each) => [each.id, each]);

describe.each(named(EXERCISES))("%s", (_, exercise) => {
  test.each(Object.keys(LANGUAGES))("the %s starter runs, and fails a check", async (language) => {
    const marking = await markIn(language, exercise, starterFile(exercise, LANGUAGES[language]));
    expect([marking.solved, firstFault(marking).error]).toEqual([false, undefined]);
  });
});

describe.each(named(EXERCISES.filter(({ name }) => name)))("%s", async (id, exercise) => {
  const { right, python, slips } = await import(`./tasks/${id}/answers.fixture.ts`);

  test.each([...right.map((code) => ["typescript", code]), ["python", python]])(
    "right answer %# in %s passes every check",
    async (language, code) => {
      const { marks } = await markIn(language, exercise, code);
      expect(marks.filter(({ passed }) => !passed).map(describeMark)).toEqual([]);
    },
  );

  test.each(Object.entries(slips))(
    "it catches: %s",
    async (_, [code, { solved = false, ...shown }]) => {
      const marking = await markIn("typescript", exercise, code);
      expect(marking.solved).toBe(solved);
      const fault = firstFault(marking);
      for (const [field, text] of Object.entries(shown)) {
        const actual = fault[field] ?? fault.error?.[field];
        expect(actual).toEqual(text instanceof RegExp ? expect.stringMatching(text) : text);
      }
    },
  );

  test.runIf(exercise.model)("the form's example can be given to our function", () => {
    const args = exercise.model.parameters.map(({ example, parse }) => parse(example).value);
    expect(args).not.toContain(undefined);
    expect(exercise.model.ours(...args)).toBeDefined();
  });
});
