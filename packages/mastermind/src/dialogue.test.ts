import { failure } from "@reckoner/values";
import { expect, test } from "vitest";
import { memoryFile, runMastermind, scriptedTerminal, variantOf } from "./index.ts";
import { adviser } from "./solver.ts";

async function play(answers, options = {}, file = memoryFile()) {
  const terminal = scriptedTerminal(answers.split("|"));
  await runMastermind(terminal, file, { code: "YBRP", seed: 1, ...options });
  return { screen: terminal.transcript.join("\n"), saved: file.text(), terminal };
}

/** A results file whose first writes fail. */
function failingFile(failures) {
  const file = memoryFile();
  const problem = { code: "write-failed", message: "Cannot write results.txt." };
  let attempts = 0;
  const exclusive = (work) =>
    attempts++ < failures ? Promise.reject(failure(problem)) : file.exclusive(work);
  return { ...file, exclusive };
}

test("a game for two, on the screen and in the file", async () => {
  const earlier = memoryFile("Earlier\n");
  const { screen, saved } = await play("2|Ann|Ben|BORY|YBOG|YBPR|YBRP|n", {}, earlier);
  const report = `Game 1: Ben broke the code YBRP
Player  Guesses  Score  Games won
Ann           2      7          0
Ben           2     15          1
Winner(s): Ben`;
  expect(screen).toBe(`Enter number of players: 2
Enter name of player 1: Ann
Enter name of player 2: Ben
Game 1. Colours: R G B Y O P
Ann, enter your guess: BORY
Result: WWB. Score before: 0, after: 7
Ben, enter your guess: YBOG
Result: BB. Score before: 0, after: 5
Ann, enter your guess: YBPR
Result: WWBB. Score before: 7, after: 7
Ben, enter your guess: YBRP
Result: BBBB. Score before: 5, after: 15
${report}
Play another game? (y/n): n
Most games won (1): Ben`);
  expect(saved).toBe(`Earlier\n${report}\nMost games won (1): Ben\n`);
});

test("an unusable answer gets a reason and costs no turn", async () => {
  const { screen } = await play("abc|0|2||Ann|ann|Ben||RGB|RGBX|?|ggoo|ybrp|maybe|N");
  expect(screen).toMatchInlineSnapshot(`
    "Enter number of players: abc
    "abc" is not a whole number. Use digits only.
    Enter number of players: 0
    Please enter a whole number from 1 to 1,000.
    Enter number of players: 2
    Enter name of player 1: 
    Please enter a name.
    Enter name of player 1: Ann
    Enter name of player 2: ann
    "ann" is already playing. Please enter another name.
    Enter name of player 2: Ben
    Game 1. Colours: R G B Y O P
    Ann, enter your guess: 
    Please enter 4 colours from R G B Y O P.
    Ann, enter your guess: RGB
    A guess has 4 colours, not 3.
    Ann, enter your guess: RGBX
    "X" is not one of the colours R G B Y O P.
    Ann, enter your guess: ?
    Hints are off. Enter a guess, or quit to give up.
    Ann, enter your guess: ggoo
    Result: no pins. Score before: 0, after: 0
    Ben, enter your guess: ybrp
    Result: BBBB. Score before: 0, after: 20
    Game 1: Ben broke the code YBRP
    Player  Guesses  Score  Games won
    Ann           1      0          0
    Ben           1     20          1
    Winner(s): Ben
    Play another game? (y/n): maybe
    Please enter y or n.
    Play another game? (y/n): N
    Most games won (1): Ben"
  `);
});

test("giving up shows the code, and nobody wins", async () => {
  const { saved } = await play("2|Ann|Ben|YBRG| Quit |n");
  expect(saved).toBe(`Game 1: Ben gave up. The code was YBRP
Player  Guesses  Score  Games won
Ann           1     15          0
Ben           0      0          0
Winner(s): nobody
Most games won (0): nobody
`);
});

test("ties are joined with commas, and the first turn can rotate", async () => {
  const { screen } = await play("2|Ann|Ben|YBGG|YBRP|y|quit", { rotate: true });
  expect(screen).toContain("Winner(s): Ann, Ben\n");
  expect(screen).toContain("Game 2. Colours: R G B Y O P\nBen, enter your guess: quit");
  expect(screen).toMatch(/Most games won \(1\): Ann, Ben$/);
});

test("another variant says what its code is like", async () => {
  const { screen } = await play("1|Ann|0123", {
    variant: variantOf("bulls-and-cows"),
    code: "0123",
  });
  expect(screen).toContain("Digits: 0 1 2 3 4 5 6 7 8 9\nThe code is 4 different digits of 10.");
});

test("a thousand people can play", async () => {
  const names = Array.from({ length: 1000 }, (_, seat) => `P${seat + 1}`);
  const { screen } = await play(
    ["1001", "1000", ...names, ...Array(999).fill("GGGG"), "YBRP"].join("|"),
  );
  expect(screen).toContain("Please enter a whole number from 1 to 1,000.");
  expect(screen).toMatch(/Most games won \(1\): P1000$/);
});

test("input that ends in mid-game rejects, with the finished games saved", async () => {
  const file = memoryFile();
  await expect(play("1|Ann|YBRP|y|RRRR", {}, file)).rejects.toMatchObject({ code: "input-ended" });
  expect(file.text()).toMatch(/^Game 1: Ann broke.*Winner\(s\): Ann\n$/s);
});

test("a report that cannot be saved goes in with the next", async () => {
  const { saved, terminal } = await play("1|Ann|YBRP|y|quit|n", {}, failingFile(1));
  expect(terminal.warnings).toEqual([expect.stringContaining("Cannot write results.txt.")]);
  expect(saved).toBe((await play("1|Ann|YBRP|y|quit|n")).saved);
});

test("a file that never recovers fails the run", async () => {
  await expect(play("1|Ann|YBRP|n", {}, failingFile(2))).rejects.toThrow("Cannot write");
});

test.each([{ code: "RRGG" }, { seed: -1 }, { hints: true }, { bots: ["clever"] }])(
  "the options %j throw before any question",
  async (options) => {
    const terminal = scriptedTerminal([]);
    await expect(runMastermind(terminal, memoryFile(), options)).rejects.toThrow();
    expect(terminal.transcript).toEqual([]);
  },
);

test("a hint keeps the turn, bots sit after the people, and the coach is offered", async () => {
  const options = { adviser, hints: true, coach: true, bots: ["good"] };
  const { screen, saved } = await play("1|good bot|Ann|?|BORY|YBRP|y|n", options);
  expect(screen).toMatchInlineSnapshot(`
    "Enter number of players: 1
    Enter name of player 1: good bot
    "good bot" is already playing. Please enter another name.
    Enter name of player 1: Ann
    Game 1. Colours: R G B Y O P
    Ann, enter your guess: ?
    360 codes are still possible. Try RRGB.
    Ann, enter your guess: BORY
    Result: WWB. Score before: 0, after: 7
    Good bot guesses: RGRY
    Result: WB. Score before: 0, after: 0
    Ann, enter your guess: YBRP
    Result: BBBB. Score before: 7, after: 22
    Game 1: Ann broke the code YBRP
    Player    Guesses  Score  Games won
    Ann             2     22          1
    Good bot        1      0          0
    Winner(s): Ann
    Review this game? (y/n): y
    1. BORY WWB
       It could have been the code. 72 of 360 codes left, luck 58%.
       The best guess was RRGB. This one lost 0.011 guesses on average.
    2. RGRY WB
       It could not be the code: BORY=WWB ruled it out. 18 of 72 codes left, luck 13%.
       It was the best guess.
    3. YBRP BBBB
       It was the code. 1 of 18 codes left, luck 89%.
       The best guess was YPRO. This one lost 0.056 guesses on average.
    Play another game? (y/n): n
    Most games won (1): Ann"
  `);
  expect(saved).not.toContain("best guess");
});

test("bots can play by themselves, and a seed repeats their game", async () => {
  const watch = () => play("0|y|n", { adviser, bots: ["easy", "easy"] });
  const { screen } = await watch();
  expect(screen).toContain("Easy bot 2 guesses: ");
  expect((await watch()).screen).toBe(screen);
});
