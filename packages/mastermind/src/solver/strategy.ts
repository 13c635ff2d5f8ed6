import { accept, formatCount, orThrow, refuse } from "@reckoner/values";
import type { Method } from "../adviser.ts";
import { METHODS } from "../adviser.ts";
import type { Checked } from "../problems.ts";
import { parseGuess } from "../rules/code.ts";
import { countCodes, HOUSE, parseVariant, type Variant } from "../rules/variant.ts";
import { positionAfter } from "./position.ts";
import { isWithinReach } from "./reach.ts";
import { packRow, unpackRow } from "./rows.ts";
import { bestGuessAt, playOut } from "./search.ts";

export interface StrategyOptions {
  /** The house game by default. */
  readonly variant?: Variant;
  /** The opening guess, in place of the method's own. */
  readonly first?: string;
  /**
   * Told how many of the codes are broken. Before that, while `optimal` seeks its first guess, it
   * is told how many positions have been searched, with no total.
   */
  readonly onProgress?: (done: number, total?: number) => void;
}

/** How a method fares against every code. */
export interface Strategy {
  readonly method: Method;
  readonly codes: number;
  readonly first: string;
  /** The guesses needed for all the codes together, the winning ones included. */
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  /** How many codes took one guess, how many took two, and so on. */
  readonly distribution: readonly number[];
}

/** Plays every code by one method. A search of much over a minute is refused as `"too-large"`. */
export function playStrategy(method: Method, options: StrategyOptions = {}): Checked<Strategy> {
  const { variant = HOUSE, onProgress } = options;
  if (!METHODS.includes(method)) throw new RangeError(`The methods are ${METHODS.join(", ")}.`);
  if (!isWithinReach(method, variant)) return refuse("too-large", whatIsPossible(method, variant));

  const opening = positionAfter([], variant);
  const first =
    options.first === undefined
      ? bestGuessAt(opening, method, onProgress)
      : packRow(orThrow(parseGuess(options.first, variant)), variant);

  const codes = opening.candidates.length;
  const distribution: number[] = [];
  let broken = 0;
  let total = 0;
  playOut(opening, first, method, (guesses) => {
    while (distribution.length < guesses) distribution.push(0);
    distribution[guesses - 1] = (distribution[guesses - 1] ?? 0) + 1;
    total += guesses;
    onProgress?.(++broken, codes);
  });

  const figures = { total, average: total / codes, worst: distribution.length, distribution };
  return accept({ method, codes, first: unpackRow(first, variant), ...figures });
}

function whatIsPossible(method: Method, variant: Variant): string {
  const { name, pegs } = variant;
  const instead = isWithinReach("entropy", variant) ? "entropy" : "simple";
  const fault = `Playing all ${formatCount(countCodes(variant))} codes by ${method} would take too long.`;

  for (let colours = variant.colours.length - 1; colours > 1; colours--) {
    const smaller = parseVariant(name, { pegs, colours });
    if (smaller.ok && isWithinReach(method, smaller.value)) {
      return `${fault} Use the method ${instead}, or at most ${colours} colours with ${pegs} pegs.`;
    }
  }
  return `${fault} Use the method ${instead}, or fewer pegs.`;
}
