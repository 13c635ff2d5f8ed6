import fc from "fast-check";
import { expect, test } from "vitest";
import { start, step } from "./match.ts";
import { anyPlay } from "./variants.fixture.ts";

const seat = (...names) => names.map((name) => ({ name }));
const play = (match, ...guesses) =>
  guesses.reduce((before, guess) => step(before, { kind: "guess", guess }), match);
const skipGame = (match) => step(step(match, { kind: "give-up" }), { kind: "next-game" });

test("the player who breaks the code need not win", () => {
  const match = play(start({ players: seat("Ann", "Ben"), code: "YBRP" }), "YBRG", "YBRP");
  expect(match.game).toMatchObject({ status: "broken", seat: 1, scores: [15, 5], winners: [0] });
  expect(match.gamesWon).toEqual([1, 0]);
});

test("a tie shares the win", () => {
  const match = play(start({ players: seat("Ann", "Ben"), code: "YBRP" }), "YBGG", "YBRP");
  expect(match.gamesWon).toEqual([1, 1]);
});

test("a game's points add up to its two records, however the guesses fall", () => {
  fc.assert(
    fc.property(anyPlay(), fc.integer({ min: 1, max: 5 }), ({ variant, code, guesses }, count) => {
      const players = seat(..."ABCDE".slice(0, count));
      const misses = guesses.filter((guess) => guess !== code);
      const { game } = play(start({ players, variant, code }), ...misses, code);
      const mostWhites = Math.max(...game.turns.map((turn) => turn.pins.white));
      expect(game.scores.reduce((sum, score) => sum + score)).toBe(mostWhites + 5 * variant.pegs);
      expect(game.turns.map((turn) => turn.seat)).toEqual(game.turns.map((_, n) => n % count));
    }),
  );
});

test("the first turn moves on only when asked, and scores and records start again", () => {
  const firstSeats = (rotate) => {
    let match = start({ players: seat("A", "B", "C"), rotate }, 1);
    return [1, 2, 3].map(() => {
      match = step(play(match, match.game.code), { kind: "next-game" });
      expect(match.game).toMatchObject({ scores: [0, 0, 0], records: { white: 0, black: 0 } });
      return match.game.seat;
    });
  };
  expect(firstSeats(false)).toEqual([0, 0, 0]);
  expect(firstSeats(true)).toEqual([1, 2, 0]);
});

test("a seed hides the same codes in every release, and a set code replaces only the first", () => {
  const codes = (settings) => {
    const first = start({ players: seat("A"), ...settings }, 42);
    return [first, skipGame(first), skipGame(skipGame(first))].map((match) => match.game.code);
  };
  expect(codes({})).toMatchInlineSnapshot(`
    [
      "BPRY",
      "YOBP",
      "OGPB",
    ]
  `);
  expect(codes({ code: "rgby" })).toEqual(["RGBY", ...codes({}).slice(1)]);
});

test("a match is plain data, and a move leaves the earlier state alone", () => {
  const match = start({ players: seat("A", "B") }, 7);
  const copy = JSON.parse(JSON.stringify(match));
  expect(skipGame(play(copy, "RRRR"))).toEqual(skipGame(play(match, "RRRR")));
  expect(match).toEqual(start({ players: seat("A", "B") }, 7));
});

test("what the rules do not allow is a caller's mistake", () => {
  const match = start({ players: seat("A"), code: "RGBY" });
  expect(() => start({ players: [] })).toThrow(RangeError);
  expect(() => start({ players: seat("Ann", "ANN") })).toThrow("already playing");
  expect(() => play(match, "RGB")).toThrow(RangeError);
  expect(() => play(match, "RGBY", "RGBY")).toThrow("is over");
  expect(() => step(match, { kind: "next-game" })).toThrow("not over");
});
