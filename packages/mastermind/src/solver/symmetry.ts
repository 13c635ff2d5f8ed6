import type { Variant } from "../rules/variant.ts";
import { countBits, firstBit, withoutFirstBit } from "./bits.ts";
import { colourAt, colourSetOf, type Row } from "./rows.ts";

/** A way to move the pegs and rename the colours that leaves every guess so far as it was. */
interface Relabelling {
  /** For each place, the place that its peg comes from. */
  readonly places: readonly number[];
  /** The new name of each colour that has been played. */
  readonly colours: readonly number[];
}

/**
 * What the guesses so far cannot tell apart. Guesses that differ only in this are equally good, so
 * a search tries just the first of them, which is also the one that a tie would go to.
 */
export interface Symmetry {
  readonly pegs: number;
  /** The colours in no guess yet, one bit each. They can be renamed freely among themselves. */
  readonly unplayed: number;
  /** The first moves nothing. */
  readonly relabellings: readonly Relabelling[];
}

export function openingSymmetry({ pegs, colours }: Variant): Symmetry {
  const unnamed = [...colours].map(() => -1);
  const relabellings = orders(pegs).map((places) => ({ places, colours: unnamed }));
  return { pegs, unplayed: (1 << colours.length) - 1, relabellings };
}

export function symmetryAfter(symmetry: Symmetry, guess: Row): Symmetry {
  if (isTrivial(symmetry)) return symmetry;
  const { pegs, unplayed } = symmetry;
  const relabellings: Relabelling[] = [];
  for (const relabelling of symmetry.relabellings) {
    const extended = extendToKeep(relabelling, guess, symmetry);
    if (extended !== undefined) relabellings.push(extended);
  }
  return { pegs, unplayed: unplayed & ~colourSetOf(guess, pegs), relabellings };
}

/** Whether no relabelling turns this guess into an earlier one. */
export function isFirstOfItsKind(guess: Row, symmetry: Symmetry): boolean {
  if (isTrivial(symmetry)) return true;
  for (const relabelling of symmetry.relabellings) {
    if (relabelsEarlier(guess, relabelling, symmetry)) return false;
  }
  return true;
}

/**
 * Colours that no best guess needs, one bit each. Those in no candidate all earn nothing, so the
 * first of them will do for the rest, or the first few where a guess may not repeat.
 */
export function needlessColours(coloursPresent: number, variant: Variant): number {
  let absent = ((1 << variant.colours.length) - 1) & ~coloursPresent;
  const kept = variant.guessRepeats ? 1 : variant.pegs;
  for (let count = 0; count < kept; count++) absent = withoutFirstBit(absent);
  return absent;
}

/** Whether a guess in these colours passes over an unplayed colour to use a later one. */
export function skipsUnplayed(colourSet: number, { unplayed }: Symmetry): boolean {
  const unused = unplayed & ~colourSet;
  return unused !== 0 && (colourSet & unplayed) > (unused & -unused);
}

/** Roughly how many guesses are alike, for judging how long a search will take. */
export function countAlike({ pegs, unplayed, relabellings }: Symmetry): number {
  const spare = countBits(unplayed);
  let renamings = 1;
  for (let used = 0; used < Math.min(spare, pegs) - 1; used++) renamings *= spare - used;
  return relabellings.length * renamings;
}

function isTrivial({ unplayed, relabellings }: Symmetry): boolean {
  return relabellings.length === 1 && withoutFirstBit(unplayed) === 0;
}

/** Unplayed colours take the earliest names that they can, in the order that they appear. */
function relabelsEarlier(guess: Row, relabelling: Relabelling, symmetry: Symmetry): boolean {
  const { pegs } = symmetry;
  let namesLeft = symmetry.unplayed;
  for (let place = 0; place < pegs; place++) {
    const colour = colourAt(guess, relabelling.places[place] ?? 0, pegs);
    let name = relabelling.colours[colour] ?? -1;
    // The relabelled row matches the guess up to here, so a name given earlier can be read from it.
    for (let earlier = 0; name < 0 && earlier < place; earlier++) {
      const isSame = colourAt(guess, relabelling.places[earlier] ?? 0, pegs) === colour;
      if (isSame) name = colourAt(guess, earlier, pegs);
    }
    if (name < 0) {
      name = firstBit(namesLeft);
      namesLeft = withoutFirstBit(namesLeft);
    }
    const actual = colourAt(guess, place, pegs);
    if (name !== actual) return name < actual;
  }
  return false;
}

/** Names the guess's new colours so that the relabelling leaves it as it is, if that can be done. */
function extendToKeep(
  { places, colours }: Relabelling,
  guess: Row,
  { pegs, unplayed }: Symmetry,
): Relabelling | undefined {
  const names = [...colours];
  let namesLeft = unplayed;
  for (let place = 0; place < pegs; place++) {
    const colour = colourAt(guess, places[place] ?? 0, pegs);
    const name = colourAt(guess, place, pegs);
    if (names[colour] === -1 && namesLeft & (1 << name)) {
      names[colour] = name;
      namesLeft &= ~(1 << name);
    }
    if (names[colour] !== name) return undefined;
  }
  return { places, colours: names };
}

/** Every order of the numbers below `count`, the ascending one first. */
function orders(count: number): number[][] {
  if (count === 0) return [[]];
  return orders(count - 1).flatMap((order) =>
    Array.from({ length: count }, (_, back) => order.toSpliced(count - 1 - back, 0, count - 1)),
  );
}
