import { scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRange } from "./answers.ts";
import { runRandomness } from "./dialogue.ts";

const RANGE = "Enter the minimum value and maximum values, separated by a space: ";
const PRECISION = "Enter number of digits precision after decimal point: ";
const COUNT = "Enter number of random numbers to test: ";

async function play(answers, seed = 42) {
  const terminal = scriptedTerminal(answers);
  await runRandomness(terminal, { seed });
  return terminal.transcript;
}

test("a whole run", async () => {
  expect(await play(["1 20", "1", "100", "100", "-1"], 3231)).toEqual([
    `${RANGE}1 20`,
    `${PRECISION}1`,
    `${COUNT}100`,
    "Average of 100 random numbers, 11.6 is different from average of 1 and 20, 10.5",
    `${COUNT}100`,
    "Average of 100 random numbers, 10.5 is the same as average of 1 and 20, 10.5",
    `${COUNT}-1`,
    "Application ended",
  ]);
});

test("an unusable answer gets a reason and the same question, and draws no number", async () => {
  const ranges = ["", "1 2 3", "1 x", "20 1", "-9007199254740991 9", "1 20"];
  expect(await play([...ranges, "16", "2", "18xyz", "100000001", "1", "0"])).toEqual([
    RANGE,
    "Please enter two whole numbers, such as 1 20.",
    `${RANGE}1 2 3`,
    "Please enter two whole numbers, such as 1 20.",
    `${RANGE}1 x`,
    '"x" is not a whole number. Use digits only.',
    `${RANGE}20 1`,
    "The minimum, 20, must not be above the maximum, 1.",
    `${RANGE}-9007199254740991 9`,
    "A range may hold at most 2^53 numbers. Choose a narrower one.",
    `${RANGE}1 20`,
    `${PRECISION}16`,
    "Please enter a whole number from 0 to 15.",
    `${PRECISION}2`,
    `${COUNT}18xyz`,
    '"18xyz" is not a whole number. Use digits only.',
    `${COUNT}100000001`,
    "Please enter at most 100,000,000.",
    `${COUNT}1`,
    "Average of 1 random number, 9.00 is different from average of 1 and 20, 10.50",
    `${COUNT}0`,
    "Application ended",
  ]);
});

test("the bounds may be negative and equal", async () => {
  expect(await play(["-5 -5", "0", "1,000"])).toContain(
    "Average of 1000 random numbers, -5 is the same as average of -5 and -5, -5",
  );
});

test("input may end at the count, but not before", async () => {
  expect((await play(["1 6", "1"])).at(-1)).toBe("Application ended");
  await expect(play(["1 6"])).rejects.toMatchObject({ code: "input-ended" });
});

test.each(["1 2000", "  1\t 2,000 ", "1, 2000", "1 TO 2000", "+1 2000.0", "１　２０００"])(
  "%j is a range",
  (text) => {
    expect(parseRange(text).value).toEqual({ min: 1, max: 2000 });
  },
);

test("no typing at any prompt breaks the program", async () => {
  const typing = fc.oneof(fc.string(), fc.stringMatching(/^-?\d{1,3}( -?\d{1,17})?$/));
  await fc.assert(
    fc.asyncProperty(fc.array(typing), async (answers) => {
      const transcript = await play([...answers, "1 6", "1", "0"]);
      expect(transcript.at(-1)).toBe("Application ended");
    }),
  );
});
