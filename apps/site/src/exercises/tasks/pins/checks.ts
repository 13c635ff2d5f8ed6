import { pinsFor } from "@reckoner/mastermind";
import { pick, shuffle } from "@reckoner/randomness";
import { accept, type Result, refuse } from "@reckoner/values";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";

type Args = [code: string, guess: string];

const COLOURS = [..."RGBYOP"];
const { same } = comparedWith<Args>(pinsFor);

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

export const exercise: Exercise<Args> = {
  name: "pinsFor",
  parameters: [
    { name: "code", example: "YBRP", parse: parsePegs },
    { name: "guess", example: "BORY", parse: parsePegs },
  ],
  ours: pinsFor,
  checks: [
    same("No colour is right", guesses("OOPP")),
    same("Right colours in the right place", guesses("ROPO", "RGBY")),
    same("Right colours in the wrong place", guesses("OPOR", "YBGR", "RBGO")),
    same(
      "A guess that repeats a colour",
      guesses("ORRO", "RROO", "GGOO", "BBBB"),
      () => "The code has only one peg of that colour, so it earns only one pin.",
    ),
    same("Any code and any guess", cases),
  ],
};
