import fc from "fast-check";
import { expect, test } from "vitest";
import { roundOutcome, startKnockout, stepKnockout } from "./game.ts";

const PLAYERS = ["A", "B", "C"];

test.each([
  [[true, true, true], { remaining: PLAYERS, eliminated: [], repeats: false }],
  [[true, false, true], { remaining: ["A", "C"], eliminated: ["B"], repeats: false }],
  [[false, true, false], { remaining: ["B"], eliminated: ["A", "C"], repeats: false, winner: "B" }],
  [[false, false, false], { remaining: PLAYERS, eliminated: [], repeats: true }],
])("a round marked %j", (marks, outcome) => {
  expect(roundOutcome(PLAYERS, marks)).toEqual(outcome);
});

test("the operator and the level change only when a round is passed", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.boolean(), { minLength: 30 }), (seed, marks) => {
      let game = startKnockout(["A", "B", "C", "D", "E"], seed);
      for (const isRight of marks) {
        const next = stepKnockout(game, isRight ? game.question.answer : 0);
        if (next.outcome?.winner) return;
        const passed = next.outcome?.repeats === false;
        expect(next.level).toBe(game.level + (passed ? 1 : 0));
        if (!passed) expect(next.question.operator).toBe(game.question.operator);
        game = next;
      }
    }),
  );
});

test("there is no top level, and operands stop at 15 digits", () => {
  let game = startKnockout(["A", "B"], 1);
  const operators = new Set();
  while (game.level < 40) {
    operators.add(game.question.operator);
    game = stepKnockout(game, game.question.answer);
  }
  expect(String(game.question.left)).toHaveLength(15);
  expect(operators.size).toBe(3);
});

test("a state is plain data: a step leaves it alone, and a saved copy plays on alike", () => {
  const game = startKnockout(PLAYERS, 7);
  const saved = JSON.parse(JSON.stringify(game));
  expect(stepKnockout(saved, 0)).toEqual(stepKnockout(game, 0));
  expect(game).toEqual(saved);
});

test("a lone player, a repeated name and a move after the win are refused", () => {
  expect(() => startKnockout(["A"])).toThrow("at least 2 players");
  expect(() => startKnockout(["A", "B", "A"])).toThrow('"A" is there twice');
  const game = startKnockout(["A", "B"]);
  const won = stepKnockout(stepKnockout(game, game.question.answer), 0);
  expect(() => stepKnockout(won, 0)).toThrow(RangeError);
});
