import { memoryFile, scriptedTerminal } from "@reckoner/io";
import { expect, test } from "vitest";
import { openProfile, readProfile } from "../profiles/store.ts";
import { playing, readPrompt } from "../questions/prompts.fixture.ts";
import { runPractice } from "./dialogue.ts";
import { startPractice } from "./practice.ts";

const CHOICES = { level: 2, operators: ["+"], regrouping: "always", seed: 1 };

async function practise(script, count, file = memoryFile()) {
  const terminal = scriptedTerminal(script);
  const pupil = await openProfile(file, "Ann", () => new Date(0));
  const practice = startPractice({ ...CHOICES, history: pupil.profile.attempts }).value;
  await runPractice(terminal, pupil, practice, count);
  return terminal.transcript.join("\n");
}

test("a mistake brings the columns and then a similar question; junk brings neither", async () => {
  expect(await practise(playing(["abc", false, true]), 2)).toMatchInlineSnapshot(`
    "Practice for Ann
    2 questions of level 2 addition with carrying, such as 93 + 91. Take your
    time, or type q to stop.
    16 + 44 = abc
    "abc" is not a whole number. Use digits only.
    16 + 44 = 61
    Incorrect, the answer is 60.

         1
         1  6
      +  4  4
      -------
         6  0

    Ones: 6 + 4 = 10. Write 0 and carry 1.
    Tens: 1 + 4 = 5, and the carried 1 makes 6.

    That may be just a slip. Follow the steps to find where it crept in.

    Try one like it.
    67 + 19 = 86
    Correct!
    You got 1 of 2 right. Your progress is saved."
  `);
});

test.each([["q"], [undefined]])(
  "each answer is saved before the next question, and %j stops",
  async (stop) => {
    const file = memoryFile();
    const script = playing([true, "", false, stop]);
    const linesSaved = [];
    await practise(
      (prompt) => {
        linesSaved.push(file.text().split("=").length - 1);
        return script(prompt);
      },
      20,
      file,
    );

    expect(linesSaved).toEqual([0, 1, 1, 2]);
    expect((await readProfile(file)).attempts).toHaveLength(2);
  },
);

test("a habit is pointed out at the end", async () => {
  const sideBySide = (prompt) => {
    const { left, right } = readPrompt(prompt);
    return `${Math.floor(left / 10) + Math.floor(right / 10)}${(left % 10) + (right % 10)}`;
  };
  expect(await practise(sideBySide, 10)).toMatch(/One to watch: .*\nPerhaps you wrote all of/);
});

test("an answer that cannot be saved is not marked", async () => {
  const full = { ...memoryFile(), exclusive: () => Promise.reject(new Error("The disk is full.")) };
  await expect(practise(playing([true]), 1, full)).rejects.toThrow("The disk is full.");
});
