import { type Pins, pinsFor, pointsFor, recordsAfter } from "@reckoner/mastermind";
import { pick } from "@reckoner/randomness";
import { accept, quote, type Result, refuse } from "@reckoner/values";
import { comparedWith, generated, slips } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { parseList } from "../../checking/parameters.ts";

export const name = "scoreGuesses";

export type Args = [answers: readonly Pins[]];

function ours(answers: readonly Pins[]): number[] {
  let records: Pins = { white: 0, black: 0 };
  return answers.map((pins) => {
    const points = pointsFor(pins, records);
    records = recordsAfter(pins, records);
    return points;
  });
}
const { same } = comparedWith(name, ours);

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

export const model: Model<Args> = {
  parameters: [
    {
      name: "answers",
      example: "WWB BB WWBB",
      hint: "Each guess's pins, or - for none, with spaces between.",
      parse: (text) => parseList(text, parsePins),
    },
  ],
  ours,
};

const NONE: Pins = { white: 0, black: 0 };
const advise = slips<Args>(
  [
    (answers) => answers.map(() => 0),
    "Nothing scored. That happens if the records rise before the guess is scored.",
  ],
  [
    (answers) => answers.map((pins) => pointsFor(pins, NONE)),
    "Every pin scored. Only those above the records should.",
  ],
  [
    (answers) => answers.map((pins, turn) => pointsFor(pins, answers[turn - 1] ?? NONE)),
    "Compare with the best so far, not with the last guess.",
  ],
);

export const checks = [
  same("The first guess scores every pin", games("WWB", "-", "BBBB"), advise),
  same("Only pins above the record score", games("W WWW", "B B", "B BB"), advise),
  same("A worse guess scores nothing", games("WW W", "BB -"), advise),
  same("A record never falls", games("WW W WW", "WW - WW", "BB B BB"), advise),
  same("The two records rise separately", games("WW B WWB", "BB WWW WWBB"), advise),
  same("Any game", cases, advise),
];
