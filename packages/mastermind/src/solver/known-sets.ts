import type { CodeSet } from "./answer-table.ts";

/** What the search has learned about one set of candidates. */
export interface Known {
  readonly set: CodeSet;
  /** No way of playing breaks all these codes in fewer guesses in total. */
  floor: number;
  /** Whether some way of playing is known to reach the floor. */
  isExact: boolean;
  /** Another set with the same hash. */
  readonly next: Known | undefined;
}

const SLOTS = 1 << 16;
/** About 60 MB. Past this, all is forgotten, which costs time but never changes a result. */
const MOST_CODES_HELD = 3_000_000;

/** Different guesses often leave the same candidates, so their totals are kept, in chains by hash. */
export class KnownSets {
  private readonly chains = new Array<Known | undefined>(SLOTS).fill(undefined);
  private codesHeld = 0;

  /** What is known of the set. If it is new, its floor is 0. */
  recall(set: CodeSet): Known {
    const slot = slotOf(set);
    for (let known = this.chains[slot]; known !== undefined; known = known.next) {
      if (isSameSet(known.set, set)) return known;
    }
    if (this.codesHeld > MOST_CODES_HELD) {
      this.chains.fill(undefined);
      this.codesHeld = 0;
    }
    const known = { set, floor: 0, isExact: false, next: this.chains[slot] };
    this.chains[slot] = known;
    this.codesHeld += set.length;
    return known;
  }
}

function slotOf(set: CodeSet): number {
  let hash = 0;
  for (let index = 0; index < set.length; index++) {
    hash = Math.imul(hash ^ (set[index] ?? 0), 0x9e3779b1) ^ (hash >>> 15);
  }
  return (hash >>> 8) & (SLOTS - 1);
}

function isSameSet(one: CodeSet, other: CodeSet): boolean {
  if (one.length !== other.length) return false;
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return index === one.length;
}
