import type { Variant } from "../rules/variant.ts";
import { AnswerTable, type CodeSet } from "./answer-table.ts";
import { countWrongAnswers } from "./answers.ts";
import { type Known, KnownSets } from "./known-sets.ts";
import { countFor, guessesWithCount, highestCount, type PartCounts } from "./part-counts.ts";
import { allCodes, type Row, type Rows } from "./rows.ts";
import { isFirstOfItsKind, needlessColours, type Symmetry, symmetryAfter } from "./symmetry.ts";

/** More than any total, and still a small integer to the engine. */
const NO_LIMIT = 1 << 24;

/** Told how many positions a search has been through so far. */
export type OnSearched = (positions: number) => void;

/** A set of candidates, ready for guesses to be tried on it. */
interface Trial {
  readonly set: CodeSet;
  readonly symmetry: Symmetry;
  readonly partCounts: PartCounts;
  readonly mostParts: number;
  readonly needless: number;
}

/**
 * Finds the guess with the least total, by branch and bound. A total counts the guesses needed for
 * every candidate. A floor is a number that the total cannot be under. A method that takes a limit
 * returns the exact total if that is under the limit, and otherwise gives up with a floor.
 */
export class OptimalSearch {
  private readonly variant: Variant;
  private readonly table: AnswerTable;
  private readonly known = new KnownSets();
  /** By the most parts that any guess makes, then by size. */
  private readonly floors: readonly Int32Array[];
  private searched = 0;
  private onSearched: OnSearched | undefined;

  constructor(variant: Variant) {
    const codes = allCodes(variant);
    this.variant = variant;
    this.table = new AnswerTable(variant, codes);
    this.floors = Array.from({ length: countWrongAnswers(variant.pegs) + 1 }, (_, parts) =>
      floorsBySize(codes.length, parts),
    );
  }

  /** Finds the least total, and then the guess that a tie would go to among those that reach it. */
  bestGuess(candidates: Rows, symmetry: Symmetry, onSearched?: OnSearched): Row {
    if (candidates.length <= 2) return candidates[0] ?? 0;
    this.searched = 0;
    this.onSearched = onSearched;
    const set = this.table.setOf(candidates);
    const limit = this.leastTotal(this.lookAhead(set), symmetry, NO_LIMIT) + 1;
    const trial = this.prepare(set, symmetry);
    const isBest = (guess: number): boolean => this.totalWith(guess, trial, limit) < limit;
    return this.table.rowAt(
      set.find(isBest) ?? this.table.rows.findIndex((_, guess) => isBest(guess)),
    );
  }

  /** Tries the guesses with the most parts first, as they are the likeliest to be good. */
  private leastTotal(known: Known, symmetry: Symmetry, limit: number): number {
    if (known.isExact || known.floor >= limit) return known.floor;
    this.onSearched?.(++this.searched);
    const { set } = known;
    const trial = this.prepare(set, symmetry);
    let best = limit;

    for (let parts = trial.mostParts; parts > 0; parts--) {
      if (best === known.floor || floorByParts(set.length, parts, true) >= best) break;
      const guesses =
        floorByParts(set.length, parts, false) < best
          ? guessesWithCount(trial.partCounts, parts)
          : set.filter((code) => countFor(trial.partCounts, code) === parts);
      for (let index = 0; index < guesses.length && best > known.floor; index++) {
        best = Math.min(best, this.totalWith(guesses[index] ?? 0, trial, best));
      }
    }
    known.floor = best;
    known.isExact = best < limit;
    return best;
  }

  /** The total if this guess comes first. A guess that another stands in for gets the limit. */
  private totalWith(guess: number, trial: Trial, limit: number): number {
    const { table } = this;
    const { set, symmetry } = trial;
    if ((table.colourSets[guess] ?? 0) & trial.needless) return limit;
    if (!isFirstOfItsKind(table.rowAt(guess), symmetry)) return limit;

    const floors = this.floorsWith(trial.mostParts);
    const floor = set.length + table.sumOverParts(set, guess, floors);
    return floor < limit ? this.raiseFloor(floor, guess, trial, limit) : floor;
  }

  /** Turns a floor by sizes into the total: looks ahead in every part before searching any. */
  private raiseFloor(floor: number, guess: number, trial: Trial, limit: number): number {
    const floors = this.floorsWith(trial.mostParts);
    const unsettled: Known[] = [];
    let total = floor;

    for (const part of this.table.largerParts(trial.set, guess)) {
      if (part.length === trial.set.length) return limit;
      const known = this.lookAhead(part);
      total += known.floor - (floors[part.length] ?? 0);
      if (total >= limit) return total;
      if (!known.isExact) unsettled.push(known);
    }

    // The small parts are the cheap ones, and may be enough to pass the limit.
    const symmetry = symmetryAfter(trial.symmetry, this.table.rowAt(guess));
    for (const known of unsettled.reverse()) {
      const others = total - known.floor;
      total = others + this.leastTotal(known, symmetry, limit - others);
      if (total >= limit) return total;
    }
    return total;
  }

  /** What is known of a set. A new one gets the floor that its best single guess allows. */
  private lookAhead(set: CodeSet): Known {
    const known = this.known.recall(set);
    if (known.floor > 0) return known;

    const size = set.length;
    let partsByCandidate = 0;
    for (let index = 0; index < size && partsByCandidate < size - 1; index++) {
      const parts = this.table.countParts(set, set[index] ?? 0) - 1;
      partsByCandidate = Math.max(partsByCandidate, parts);
    }
    known.floor = floorByParts(size, partsByCandidate, true);
    // With one pair at most left together, no guess from outside the set can do better.
    known.isExact = partsByCandidate >= size - 2;
    if (known.isExact) return known;

    const mostParts = highestCount(this.table.countAllParts(set));
    known.floor = Math.max(
      Math.min(known.floor, floorByParts(size, mostParts, false)),
      this.floorsWith(mostParts)[size] ?? 0,
    );
    return known;
  }

  private prepare(set: CodeSet, symmetry: Symmetry): Trial {
    const partCounts = this.table.countAllParts(set);
    const present = set.reduce((colours, code) => colours | (this.table.colourSets[code] ?? 0), 0);
    const needless = needlessColours(present, this.variant);
    return { set, symmetry, partCounts, mostParts: highestCount(partCounts), needless };
  }

  private floorsWith(mostParts: number): Int32Array {
    return this.floors[mostParts] ?? new Int32Array();
  }
}

/** At best, one code of each part takes two guesses and the rest take three. A win takes one. */
function floorByParts(size: number, parts: number, isCandidate: boolean): number {
  return 3 * size - parts - (isCandidate ? 2 : 0);
}

/** At best, one code takes one guess, `parts` codes take two, `parts`² take three, and so on. */
function floorsBySize(mostCandidates: number, parts: number): Int32Array {
  const floors = new Int32Array(mostCandidates + 1);
  for (let size = 1, depth = 1; size <= mostCandidates; depth++) {
    const end = Math.min(size + Math.max(1, parts) ** (depth - 1), mostCandidates + 1);
    for (; size < end; size++) floors[size] = (floors[size - 1] ?? 0) + depth;
  }
  return floors;
}
