import fc from "fast-check";
import { expect, test } from "vitest";
import { botView } from "../adviser.ts";
import { currentPlayer, start, step } from "../rules/match.ts";
import { pinsFor } from "../rules/pins.ts";
import { BOT_LEVELS, nameBots } from "../rules/players.ts";
import { countGuesses, HOUSE, variantOf } from "../rules/variant.ts";
import { anyVariant } from "../rules/variants.fixture.ts";
import { botGuess } from "./bots.ts";
import { partsOf, rowsOf } from "./plain-solver.fixture.ts";

const nextGuess = (match) => botGuess(botView(match, currentPlayer(match).bot));

function playOut(match) {
  if (match.game.status !== "playing") return match.game;
  return playOut(step(match, { kind: "guess", guess: nextGuess(match) }));
}

/** Plays all the matches together. Those that look alike to the bots share each guess. */
function playAll(matches) {
  const [first] = matches;
  if (first.game.status !== "playing") return [first.game];
  const guess = nextGuess(first);
  const played = matches.map((match) => step(match, { kind: "guess", guess }));
  return partsOf(
    played.map(({ game }) => game.code),
    guess,
  ).flatMap((codes) => playAll(played.filter(({ game }) => codes.includes(game.code))));
}

test.each([0, 1])("from seat %i, perfect beats good over all 360 codes", (seat) => {
  const players = nameBots(["good"].toSpliced(seat, 0, "perfect"));
  const games = playAll(rowsOf(HOUSE, false).map((code) => start({ players, code }, 1)));
  const wins = (player) => games.filter((game) => game.winners.includes(player)).length;
  const points = (player) => games.reduce((sum, game) => sum + game.scores[player], 0);
  expect(games).toHaveLength(360);
  expect(wins(seat)).toBeGreaterThan(wins(1 - seat));
  expect(points(seat)).toBeGreaterThan(points(1 - seat));
});

test("easy needs more guesses than good, and never repeats one", () => {
  const games = (level) =>
    Array.from({ length: 60 }, (_, seed) => playOut(start({ players: nameBots([level]) }, seed)));
  const [easy, good] = [games("easy"), games("good")];
  const length = (played) => played.flatMap((game) => game.turns).length;
  expect(length(easy)).toBeGreaterThan(length(good) + 30);
  for (const { turns } of easy)
    expect(new Set(turns.map((turn) => turn.guess)).size).toBe(turns.length);
});

test("any table of bots finishes any game, with legal guesses", () => {
  const levels = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 1, maxLength: 3 });
  const variants = anyVariant().filter((variant) => countGuesses(variant) < 100);
  fc.assert(
    fc.property(levels, variants, fc.nat(), (bots, variant, seed) => {
      expect(playOut(start({ players: nameBots(bots), variant }, seed)).status).toBe("broken");
    }),
    { numRuns: 12 },
  );
});

test("a bot is shown the same whichever code is behind the pins", () => {
  const players = nameBots(["perfect"]);
  const view = (code) =>
    botView(step(start({ players, code }, 1), { kind: "guess", guess: "RRRR" }), "perfect");
  expect(pinsFor("RGBY", "RRRR")).toEqual(pinsFor("POYR", "RRRR"));
  expect(view("RGBY")).toEqual(view("POYR"));
});

test("perfect can open a game too large to look ahead in", () => {
  const match = start({ players: nameBots(["perfect", "good"]), variant: variantOf("super") }, 1);
  expect(nextGuess(match)).toMatch(/^[RGBYOPCM]{5}$/);
});
