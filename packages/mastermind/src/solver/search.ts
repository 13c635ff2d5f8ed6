import type { Method } from "../adviser.ts";
import { isSameGame, type Variant } from "../rules/variant.ts";
import { split, winningAnswer } from "./answers.ts";
import { HeuristicSearch } from "./heuristic-search.ts";
import { type OnSearched, OptimalSearch } from "./optimal-search.ts";
import type { Position } from "./position.ts";
import type { Row, Rows } from "./rows.ts";
import { type Symmetry, symmetryAfter } from "./symmetry.ts";

/** A method, set up for one variant. Ties go to a candidate, and then to the first in order. */
export interface Search {
  bestGuess(candidates: Rows, symmetry: Symmetry, onSearched?: OnSearched): Row;
}

const FIRST_CANDIDATE: Search = { bestGuess: (candidates) => candidates[0] ?? 0 };

/** A game asks about one variant again and again, so the latest search keeps its tables. */
let latest: { method: Method; variant: Variant; search: Search } | undefined;

function searchFor(method: Method, variant: Variant): Search {
  if (method === "simple") return FIRST_CANDIDATE;
  if (latest?.method !== method || !isSameGame(latest.variant, variant)) {
    const search =
      method === "optimal" ? new OptimalSearch(variant) : new HeuristicSearch(variant, method);
    latest = { method, variant, search };
  }
  return latest.search;
}

export function bestGuessAt(position: Position, method: Method, onSearched?: OnSearched): Row {
  const { variant, candidates, symmetry } = position;
  const search = searchFor(candidates.length <= 2 ? "simple" : method, variant);
  return search.bestGuess(candidates, symmetry, onSearched);
}

/**
 * Plays for every candidate at once, with this guess first and the method's after it. Tells
 * `onBroken` how many guesses each candidate took.
 */
export function playOut(
  position: Position,
  first: Row,
  method: Method,
  onBroken: (guesses: number) => void,
): void {
  const { pegs } = position.variant;
  const search = searchFor(method, position.variant);

  function play(guess: Row, candidates: Rows, symmetry: Symmetry, guesses: number): void {
    const after = symmetryAfter(symmetry, guess);
    for (const { answer, codes } of split(candidates, guess, pegs)) {
      if (answer === winningAnswer(pegs)) onBroken(guesses);
      else if (codes.length === 1) onBroken(guesses + 1);
      else play(search.bestGuess(codes, after), codes, after, guesses + 1);
    }
  }

  play(first, position.candidates, position.symmetry, 1);
}
