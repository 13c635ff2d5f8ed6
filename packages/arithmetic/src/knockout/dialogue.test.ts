import { scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playing } from "../questions/prompts.fixture.ts";
import { questionText } from "../questions/question.ts";
import { getPlayers, runKnockout } from "./dialogue.ts";
import { startKnockout, stepKnockout } from "./game.ts";

test("the dialogue asks whom and what `stepKnockout` asks, and has its winner", async () => {
  const names = ["A", "B", "C", "D"];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { maxLength: 40 }), fc.nat(), async (marks, seed) => {
      let game = startKnockout(names, seed);
      const rest = [...marks];
      const terminal = scriptedTerminal((prompt) => {
        const turn = game.marks.length;
        expect(prompt).toBe(`Player ${game.players[turn]}: ${questionText(game.question)} = `);
        const given = (rest.pop() ?? turn === 0) ? game.question.answer : 0;
        game = stepKnockout(game, given);
        return String(given);
      });
      expect(await runKnockout(terminal, { names, seed })).toBe(game.outcome.winner);
    }),
  );
});

test("too few players, an elimination, a round that everyone misses, and the win", async () => {
  const terminal = scriptedTerminal(
    playing(["1", "3", true, false, true, false, false, false, true]),
  );
  expect(await runKnockout(terminal, { seed: 1 })).toBe("C");
  expect(terminal.transcript.join("\n")).toMatchInlineSnapshot(`
    "Enter number of players: 1
    Please enter at least 2 players.
    Enter number of players: 3
    3 players ['A', 'B', 'C']
    Level 1
    Player A: 3 - 2 = 1
    Correct!
    Player B: 3 - 2 = 2
    Incorrect, the answer is 1.
    Player C: 9 - 8 = 1
    Correct!
    Eliminated: B
    Level 2
    Player A: 69 - 66 = 4
    Incorrect, the answer is 3.
    Player C: 44 - 34 = 11
    Incorrect, the answer is 10.
    Everyone answered incorrectly. Repeating level 2.
    Level 2
    Player A: 32 - 20 = 13
    Incorrect, the answer is 12.
    Player C: 65 - 17 = 48
    Correct!
    Eliminated: A
    Player C is the winner!"
  `);
});

test("given names, a round that nobody misses, and junk that costs no turn", async () => {
  const terminal = scriptedTerminal(playing([true, "x", true, true, false, true, false]));
  await runKnockout(terminal, { seed: 2, names: ["Ann", "Ben", "Chen"] });
  expect(terminal.transcript.join("\n")).toMatchInlineSnapshot(`
    "3 players ['Ann', 'Ben', 'Chen']
    Level 1
    Player Ann: 5 + 2 = 7
    Correct!
    Player Ben: 3 + 9 = x
    "x" is not a whole number. Use digits only.
    Player Ben: 3 + 9 = 12
    Correct!
    Player Chen: 4 + 6 = 10
    Correct!
    Everyone answered correctly. Nobody is out.
    Level 2
    Player Ann: 22 + 90 = 113
    Incorrect, the answer is 112.
    Player Ben: 15 + 77 = 92
    Correct!
    Player Chen: 55 + 99 = 155
    Incorrect, the answer is 154.
    Eliminated: Ann, Chen
    Player Ben is the winner!"
  `);
});

test("players are lettered like a spreadsheet's columns, up to 1,000", async () => {
  const terminal = scriptedTerminal(["-3", "1001", "two", "1,000"]);
  const players = await getPlayers(terminal);

  expect(new Set(players).size).toBe(1000);
  const names = [0, 25, 26, 27, 701, 702, 999].map((index) => players[index]);
  expect(names).toEqual(["A", "Z", "AA", "AB", "ZZ", "AAA", "ALL"]);
  expect(terminal.transcript.filter((line) => !line.startsWith("Enter"))).toEqual([
    "Please enter at least 2 players.",
    "Please enter at most 1,000 players.",
    '"two" is not a whole number. Use digits only.',
  ]);
});
