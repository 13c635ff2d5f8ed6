import { type Pins, pinsFor, pointsFor, recordsAfter } from "@reckoner/mastermind";
import { pick } from "@reckoner/randomness";
import { accept, quote, type Result, refuse } from "@reckoner/values";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { parseList } from "../../checking/parameters.ts";

type Args = [answers: readonly Pins[]];

function ours(answers: readonly Pins[]): number[] {
  let records: Pins = { white: 0, black: 0 };
  return answers.map((pins) => {
    const points = pointsFor(pins, records);
    records = recordsAfter(pins, records);
    return points;
  });
}
const { same } = comparedWith(ours);

const pinsIn = (text: string): Pins => ({
  white: text.split("W").length - 1,
  black: text.split("B").length - 1,
});
const games = (...all: string[]): Args[] => all.map((game) => [game.split(" ").map(pinsIn)]);

const cases = generated(80, (random): Args => {
  const guess = (): string => Array.from({ length: 4 }, () => pick([..."RGBYOP"], random)).join("");
  return [Array.from({ length: random.integer(2, 8) }, () => pinsFor("RGBY", guess()))];
});

function parsePins(text: string): Result<Pins> {
  if (/^(?:[WB]{1,4}|-)$/i.test(text)) return accept(pinsIn(text.toUpperCase()));
  return refuse("not-pins", `${quote(text)} is not up to four pins, such as WWB.`);
}

export const exercise: Exercise<Args> = {
  name: "scoreGuesses",
  parameters: [
    {
      name: "answers",
      example: "WWB BB WWBB",
      hint: "Each guess's pins, or - for none, with spaces between.",
      parse: (text) => parseList(text, parsePins),
    },
  ],
  ours,
  checks: [
    same(
      "The first guess scores every pin",
      games("WWB", "-", "BBBB"),
      () => "Each game's records start at 0.",
    ),
    same("Only pins above the record score", games("W WWW", "B B", "B BB")),
    same("A worse guess scores nothing", games("WW W", "BB -")),
    same(
      "A record never falls",
      games("WW - WW", "BB B BB"),
      () => "Compare with the best so far, not with the last guess.",
    ),
    same("The two records rise separately", games("WW B WWB", "BB WWW WWBB")),
    same("Any game", cases),
  ],
};
