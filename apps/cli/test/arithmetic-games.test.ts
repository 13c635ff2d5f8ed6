import { runKnockout, runLevels, scriptedTerminal } from "@reckoner/arithmetic";
import { expect, test } from "vitest";
import { reckoner, startInTerminal } from "./reckoner.ts";

const QUESTION = /(\d+) ([-+x]) (\d+) = /;

function solve([, left, sign, right]) {
  return { "+": Number(left) + Number(right), "-": left - right, x: left * right }[sign];
}

test.each([
  ["arithmetic", runLevels, ["1", "oops", "0"]],
  ["arithmetic knockout", runKnockout, ["2", "0"]],
])("piped to %s, a seed gives the library's own transcript", async (command, run, opening) => {
  const typed = [];
  const terminal = scriptedTerminal((prompt) => {
    typed.push(opening[typed.length] ?? String(solve(QUESTION.exec(prompt))));
    return typed.at(-1);
  });
  await run(terminal, { seed: 5 });

  expect(reckoner(`${command} --seed 5`, { input: `${typed.join("\n")}\n` })).toEqual({
    status: 0,
    stdout: `${terminal.transcript.join("\n")}\n`,
    stderr: "",
  });
});

test("input that ends in the middle of a game is a failure", () => {
  expect(reckoner("arithmetic", { input: "1\n" })).toMatchObject({
    status: 1,
    stderr: "Input ended\n",
  });
});

test("the levels game plays to its end in a terminal", async () => {
  const game = startInTerminal("arithmetic");
  await game.answer("(1-5): ", "1");
  for (let asked = 0; asked < 3; asked++) game.type(`${solve(await game.waitFor(QUESTION))}\r`);

  const { status, screen } = await game.ended;
  expect(screen).toContain("Well done! You have completed level 1, your highest level.");
  expect(status).toBe(0);
});

test("the knockout plays to its end in a terminal", async () => {
  const game = startInTerminal("arithmetic knockout");
  await game.answer("players: ", "2");
  await game.answer(QUESTION, "0");
  game.type(`${solve(await game.waitFor(QUESTION))}\r`);

  const { status, screen } = await game.ended;
  expect(screen).toContain("Eliminated: A\nPlayer B is the winner!");
  expect(status).toBe(0);
});
