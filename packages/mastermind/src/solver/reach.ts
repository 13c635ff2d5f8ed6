import type { Method } from "../adviser.ts";
import {
  countCodes,
  countGuesses,
  HOUSE,
  isSameGame,
  type Variant,
  variantOf,
} from "../rules/variant.ts";
import type { Position } from "./position.ts";
import { countAlike } from "./symmetry.ts";

// What can be searched in good time. Work is counted in pairs of a guess and a candidate, not in
// seconds, so that every machine gives the same answer.

/** For one guess that someone is waiting for: a few seconds. */
const MOST_PAIRS_FOR_A_GUESS = 1.5e9;
/** For playing every code by a heuristic: about a minute. */
export const MOST_PAIRS_FOR_A_STRATEGY = 1.4e10;

/** The method behind hints, the coach and the `good` bot: the strongest that answers promptly. */
export function adviceMethod({ variant, candidates, symmetry }: Position): Method {
  if (isSameGame(variant, HOUSE) || isSameGame(variant, variantOf("classic"))) return "optimal";
  const pairs = (candidates.length * countGuesses(variant)) / countAlike(symmetry);
  return pairs <= MOST_PAIRS_FOR_A_GUESS ? "expected-size" : "simple";
}

/** Whether the method can play every code of the variant in about a minute. */
export function isWithinReach(method: Method, variant: Variant): boolean {
  if (method === "simple") return true;
  if (method === "optimal") return variant.colours.length <= mostColoursForOptimal(variant);
  return countCodes(variant) * countGuesses(variant) <= MOST_PAIRS_FOR_A_STRATEGY;
}

/** For 2 to 6 pegs, the largest sizes that were found to finish within a minute and 300 MB. */
function mostColoursForOptimal({ pegs, codeRepeats, guessRepeats }: Variant): number {
  if (codeRepeats) return [10, 10, 7, 4, 3][pegs - 2] ?? 0;
  return (guessRepeats ? [10, 10, 8, 5, 0] : [10, 10, 8, 6, 6])[pegs - 2] ?? 0;
}
