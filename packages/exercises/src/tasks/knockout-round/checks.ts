import { roundOutcome } from "@reckoner/arithmetic/testing";
import { accept, plural, quote, type Result, refuse } from "@reckoner/values";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { parseList } from "../../checking/parameters.ts";

export const name = "roundOutcome";

export type Args = [players: readonly string[], marks: readonly boolean[]];

function ours(...[players, marks]: Args): unknown {
  if (players.length < 2) throw new RangeError("A round needs at least 2 players.");
  if (marks.length !== players.length) {
    throw new RangeError(`Give ${plural(players.length, "mark")}, one for each player.`);
  }
  return roundOutcome(players, marks);
}
const { same } = comparedWith(name, ours);

/** A round from its marks, `y` for right and `n` for wrong. */
const round = (marks: string): Args => [
  [..."ABCDEFGH"].slice(0, marks.length),
  [...marks].map((mark) => mark === "y"),
];

const cases = generated(60, (random) =>
  round(Array.from({ length: random.integer(2, 8) }, () => "yn"[random.integer(0, 1)]).join("")),
);

function parseMark(text: string): Result<boolean> {
  const word = text.toLowerCase();
  if (word === "true" || word === "false") return accept(word === "true");
  return refuse("not-a-mark", `${quote(text)} is not a mark. Write true or false.`);
}

export const model: Model<Args> = {
  parameters: [
    {
      name: "players",
      example: "A B C",
      hint: "Names, with spaces between.",
      parse: (text) => parseList(text, accept),
    },
    {
      name: "marks",
      example: "true false true",
      hint: "One true or false for each.",
      parse: (text) => parseList(text, parseMark),
    },
  ],
  ours,
};

export const checks = [
  same("Everyone is right", ["yy", "yyy"].map(round)),
  same("Those who are wrong go out", ["yny", "ynny"].map(round)),
  same("A lone right answer wins", ["ny", "ynn"].map(round)),
  same("Everyone is wrong", ["nn", "nnn"].map(round), (got) =>
    Object(got).remaining?.length === 0 ? "When all are wrong, nobody is out." : undefined,
  ),
  same("Any round of up to eight players", cases),
];
