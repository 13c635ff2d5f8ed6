import { createGenerator, type Seed } from "@reckoner/randomness";
import { orThrow, requireWholeNumber } from "@reckoner/values";
import type { Adviser } from "../adviser.ts";
import { parseCode } from "../rules/code.ts";
import { BOT_LEVELS, type BotLevel, MOST_PLAYERS } from "../rules/players.ts";
import type { Variant } from "../rules/variant.ts";

export interface MastermindOptions {
  /** The house game by default. */
  readonly variant?: Variant;
  /** The first game's code. */
  readonly code?: string;
  /** Passes the first turn to the next player with each game. */
  readonly rotate?: boolean;
  /** Repeats the codes, and the bots' choices. */
  readonly seed?: Seed;
  /** Computer players, seated after the people. */
  readonly bots?: readonly BotLevel[];
  /** Lets a player enter `?` for a hint. */
  readonly hints?: boolean;
  /** Offers a review after each game. */
  readonly coach?: boolean;
  /** Needed for `bots`, `hints` and `coach`. */
  readonly adviser?: Adviser;
}

/** Throws for a caller's mistake before anyone has been asked anything. */
export function checkOptions(options: MastermindOptions): void {
  const { code, variant, seed, bots = [], hints, coach } = options;
  if (code !== undefined) orThrow(parseCode(code, variant));
  if (seed !== undefined) createGenerator(seed);
  requireWholeNumber("The number of bots", bots.length, { min: 0, max: MOST_PLAYERS });
  if (!bots.every((level) => BOT_LEVELS.includes(level))) {
    throw new RangeError("A bot is easy, good or perfect.");
  }
  if (bots.length > 0 || hints || coach) adviserIn(options);
}

export function adviserIn({ adviser }: MastermindOptions): Adviser {
  if (adviser !== undefined) return adviser;
  throw new TypeError(
    'Bots, hints and the coach need the `adviser` of "@reckoner/mastermind/solver".',
  );
}
