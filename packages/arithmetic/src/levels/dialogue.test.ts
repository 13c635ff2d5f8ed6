import { scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playing, readPrompt } from "../questions/prompts.fixture.ts";
import { runLevels } from "./dialogue.ts";

async function play(moves, seed = 1) {
  const terminal = scriptedTerminal(playing(moves));
  await runLevels(terminal, { seed });
  return terminal.transcript;
}

test("an error repeats the level, and the highest level ends the game", async () => {
  const transcript = await play(["2", true, false, ...Array(7).fill(true)]);
  expect(transcript.join("\n")).toMatchInlineSnapshot(`
    "Enter the highest level to achieve (1-5): 2
    Level 1
    3 x 3 = 9
    Correct!
    2 + 9 = 12
    Incorrect, the answer is 11.
    8 - 6 = 2
    Correct!
    1 error. Repeating level 1.
    Level 1
    4 + 7 = 11
    Correct!
    8 x 9 = 72
    Correct!
    4 - 3 = 1
    Correct!
    Level 1 completed.
    Level 2
    65 - 17 = 48
    Correct!
    32 x 6 = 192
    Correct!
    51 + 51 = 102
    Correct!
    Well done! You have completed level 2, your highest level."
  `);
});

test("errors are counted once all three questions are answered", async () => {
  const transcript = await play(["1", false, false, false, true, true, true]);
  expect(transcript[8]).toBe("3 errors. Repeating level 1.");
});

test("junk gets a reason and the same prompt, and is not an error", async () => {
  const transcript = await play(["6", "x", " 1 ", "abc", "18xyz", "", true, true, true]);
  expect(transcript.join("\n")).toMatchInlineSnapshot(`
    "Enter the highest level to achieve (1-5): 6
    Please enter a whole number from 1 to 5.
    Enter the highest level to achieve (1-5): x
    "x" is not a whole number. Use digits only.
    Enter the highest level to achieve (1-5):  1 
    Level 1
    3 x 3 = abc
    "abc" is not a whole number. Use digits only.
    3 x 3 = 18xyz
    "18xyz" is not a whole number. Use digits only.
    3 x 3 = 
    Please enter a whole number.
    3 x 3 = 9
    Correct!
    2 + 9 = 11
    Correct!
    8 - 6 = 2
    Correct!
    Well done! You have completed level 1, your highest level."
  `);
});

test("the end of input is not a way to finish", async () => {
  await expect(play(["1", true])).rejects.toMatchObject({ code: "input-ended" });
});

test("each level asks all three operators, in any order", async () => {
  const orders = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const transcript = await play(["5", ...Array(15).fill(true)], seed);
      const sums = transcript
        .filter((line) => line.includes("="))
        .map((line) => readPrompt(line.replace(/\d+$/, "")));
      for (const level of [1, 2, 3, 4, 5]) {
        const three = sums.splice(0, 3);
        expect(three.map((sum) => String(sum.left).length)).toEqual([level, level, level]);
        expect(three.map((sum) => sum.sign).sort()).toEqual(["+", "-", "x"]);
        orders.add(three.map((sum) => sum.sign).join(""));
      }
    }),
    { numRuns: 20 },
  );
  expect(orders.size).toBe(6);
});
