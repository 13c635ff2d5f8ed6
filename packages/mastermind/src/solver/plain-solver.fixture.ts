// The solver as its definitions read, on strings, with no short cuts. The fast one is held to it.
import { fitsClue } from "../rules/clue.ts";
import { formatPins, pinsFor } from "../rules/pins.ts";

export function rowsOf({ pegs, colours }, repeats) {
  let rows = [""];
  for (let peg = 0; peg < pegs; peg++) {
    rows = rows.flatMap((row) => [...colours].map((colour) => row + colour));
  }
  return repeats ? rows : rows.filter((row) => new Set(row).size === pegs);
}

export function candidatesAfter(clues, variant) {
  const codes = rowsOf(variant, variant.codeRepeats);
  return codes.filter((code) => clues.every((clue) => fitsClue(code, clue)));
}

export function partsOf(candidates, guess) {
  const answers = candidates.map((code) => formatPins(pinsFor(code, guess)));
  return [...new Set(answers)].map((answer) =>
    candidates.filter((_, at) => answers[at] === answer),
  );
}

function rate(method, candidates, guess, guesses) {
  if (method === "optimal") return totalWith(guess, candidates, guesses);
  const sizes = partsOf(candidates, guess).map((part) => part.length);
  if (method === "knuth") return Math.max(...sizes);
  if (method === "most-parts") return -sizes.length;
  if (method === "expected-size") return sizes.reduce((sum, size) => sum + size * size, 0);
  // The product of n^n orders guesses as the sum of n ln n does, and is exact.
  return sizes.reduce((product, size) => product * BigInt(size) ** BigInt(size), 1n);
}

export function plainBestGuess(method, candidates, variant) {
  const guesses = rowsOf(variant, variant.guessRepeats);
  return [...candidates, ...guesses]
    .map((guess) => ({ guess, rating: rate(method, candidates, guess, guesses) }))
    .reduce((best, next) => (next.rating < best.rating ? next : best)).guess;
}

/** The least total if this guess comes first, by trying everything. */
export function totalWith(guess, candidates, guesses) {
  const parts = partsOf(candidates, guess).filter((part) => part[0] !== guess);
  if (parts[0]?.length === candidates.length) return Number.POSITIVE_INFINITY;
  return parts.reduce((total, part) => total + leastTotal(part, guesses), candidates.length);
}

function leastTotal(candidates, guesses) {
  if (candidates.length <= 2) return 2 * candidates.length - 1;
  return Math.min(...guesses.map((guess) => totalWith(guess, candidates, guesses)));
}
