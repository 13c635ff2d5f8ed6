import { pinsFor } from "@reckoner/mastermind";
import { pick, shuffle } from "@reckoner/randomness";
import { accept, type Result, refuse } from "@reckoner/values";
import { comparedWith, generated, slips } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { PIN_SLIPS } from "../../checking/pin-slips.ts";

export const name = "pinsFor";

export type Args = [code: string, guess: string];

const COLOURS = [..."RGBYOP"];
const { same } = comparedWith<Args>(name, pinsFor);

const guesses = (...all: string[]): Args[] => all.map((guess) => ["RGBY", guess]);

const cases = generated(150, (random): Args => {
  const guess = Array.from({ length: 4 }, () => pick(COLOURS, random));
  return [shuffle(COLOURS, random).slice(0, 4).join(""), guess.join("")];
});

function parsePegs(text: string): Result<string> {
  const pegs = text.trim().toUpperCase();
  if (/^[RGBYOP]{4}$/.test(pegs)) return accept(pegs);
  return refuse("not-pegs", "Enter four letters from R, G, B, Y, O and P.");
}

export const model: Model<Args> = {
  parameters: [
    { name: "code", example: "YBRP", parse: parsePegs },
    { name: "guess", example: "BORY", parse: parsePegs },
  ],
  ours: pinsFor,
};

const advise = slips<Args>(...PIN_SLIPS);

export const checks = [
  same("No colour is right", guesses("OOPP")),
  same("Right colours in the right place", guesses("ROPO", "RGBY"), advise),
  same("Right colours in the wrong place", guesses("OPOR", "YBGR", "RBGO"), advise),
  same("A guess that repeats a colour", guesses("ORRO", "RROO", "GGOO", "BBBB"), advise),
  same("Any code and any guess", cases, advise),
];
