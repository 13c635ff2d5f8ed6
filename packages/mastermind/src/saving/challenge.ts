import { accept, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { parseCode } from "../rules/code.ts";
import type { Match } from "../rules/match.ts";
import { fieldsOf, parseVariant, VARIANTS, type Variant } from "../rules/variant.ts";
import type { SavedMatch } from "./saved-match.ts";

/** A code for a friend to break. */
export interface Challenge {
  readonly variant: Variant;
  readonly code: string;
  /** How many guesses it took the challenger, or 0 if it was not broken. */
  readonly guesses: number;
}

/**
 * A token is a challenge's decimal digits, multiplied by an odd number modulo 2^64. That hides the
 * code from a glance, though not from a programmer, and a mistyped token comes back far too long.
 */
const SCRAMBLE = 0x9e3779b97f4a7c15n;
const UNSCRAMBLE = 0xf1de83e19937733dn;
/** The variant from 1, the last colour, the guesses, and a digit for each peg. */
const DIGITS = /^([1-4])(\d)(\d\d)(\d{2,6})$/;
const MOST_GUESSES = 99;

/** A token for the current game's code. */
export function writeChallenge({ variant, game }: Match): string {
  const guesses = game.status === "broken" ? game.turns.length : 0;
  const digits = [
    VARIANTS.findIndex(({ name }) => name === variant.name) + 1,
    variant.colours.length - 1,
    String(guesses <= MOST_GUESSES ? guesses : 0).padStart(2, "0"),
    ...[...game.code].map((peg) => variant.colours.indexOf(peg)),
  ];
  return BigInt.asUintN(64, BigInt(digits.join("")) * SCRAMBLE).toString(16);
}

/** Reads a token from `writeChallenge`. */
export function parseChallenge(token: string): Checked<Challenge> {
  const damaged = refuse("damaged-link", "This challenge is damaged. Ask for the link again.");
  if (!/^[\da-f]{1,16}$/i.test(token)) return damaged;
  const digits = String(BigInt.asUintN(64, BigInt(`0x${token}`) * UNSCRAMBLE));
  const [, number, lastColour, guesses, pegs = ""] = DIGITS.exec(digits) ?? [];

  const size = { pegs: pegs.length, colours: Number(lastColour) + 1 };
  const variant = parseVariant(VARIANTS[Number(number) - 1]?.name ?? "", size);
  if (!variant.ok) return damaged;
  const colours = [...pegs].map((peg) => variant.value.colours.charAt(Number(peg)));
  const code = parseCode(colours.join(""), variant.value);
  if (!code.ok) return damaged;
  return accept({ variant: variant.value, code: code.value, guesses: Number(guesses) });
}

/** A match for one against the challenge's code. Its seed tells it from any other challenge's. */
export function challengeMatch(
  token: string,
  { variant, code }: Challenge,
  name: string,
): SavedMatch {
  const seed = String(BigInt(`0x${token}`));
  return { ...fieldsOf(variant), players: [{ name }], rotate: false, code, seed, moves: [] };
}
