import { memoryFile, scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openProfile } from "../profiles/store.ts";
import { playing } from "../questions/prompts.fixture.ts";
import { anyChoices, expectChoicesKept } from "../questions/settings.fixture.ts";
import { runSprint } from "./dialogue.ts";
import { startSprint } from "./sprint.ts";

/** Each answer takes a second. */
async function sprint(file, seconds, moves) {
  let time = 0;
  const script = playing(moves);
  const terminal = scriptedTerminal((prompt) => {
    time += 1000;
    return script(prompt);
  });
  const pupil = await openProfile(file, "Ann", () => new Date(0));
  const race = startSprint({ tables: [7], seconds, history: pupil.profile.sprints, seed: 1 }).value;
  await runSprint(terminal, pupil, race, () => time);
  return terminal.transcript.join("\n");
}

test("the clock ends it, and junk takes time but is not a wrong answer", async () => {
  expect(await sprint(memoryFile(), 4, [true, "x", false, true, true])).toMatchInlineSnapshot(`
    "Sprint for Ann
    4 seconds of level 1 multiplication by 7, such as 5 x 7. Go!
    3 x 7 = 21
    Correct!
    2 x 7 = x
    "x" is not a whole number. Use digits only.
    2 x 7 = 15
    Incorrect, the answer is 14.
    9 x 7 = 63
    Correct!
    Time is up!
    You got 2 of 3 right. That is your first personal best!
    To remember:
      2 x 7 is 14, not 15"
  `);
});

test("a personal best is kept for each length of sprint", async () => {
  const file = memoryFile();
  await sprint(file, 3, [true, true, false]);
  expect(await sprint(file, 3, [true, false, false])).toContain("Your personal best is 2.");
  expect(await sprint(file, 3, [true, true, true])).toContain("A new personal best! It was 2.");
  expect(await sprint(file, 2, [true, true])).toContain("your first personal best");
});

test("the words by which stored bests are found do not change", () => {
  const sprint = startSprint({
    seconds: 1200,
    level: 2,
    operators: ["*", "+"],
    tables: [5, 2],
    regrouping: "none",
  }).value;
  expect(sprint.result().challenge).toBe(
    "1,200 seconds of level 2 addition and multiplication by 2 or 5 with no carrying",
  );
});

test("every setting is kept, and the questions never run out", () => {
  fc.assert(
    fc.property(anyChoices, fc.nat(), (choices, seed) => {
      const sprint = startSprint({ ...choices, seed });
      fc.pre(sprint.ok);
      expectChoicesKept(
        Array.from({ length: 100 }, () => sprint.value.answer(0)),
        choices,
      );
    }),
    { numRuns: 30 },
  );
});
