import { accept, formatCount, orThrow, parseWholeNumber, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 1000;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function parsePlayerCount(text: string): Checked<number> {
  const count = parseWholeNumber(text);
  return count.ok ? checkPlayerCount(count.value) : count;
}

export function requirePlayers(players: readonly string[]): void {
  orThrow(checkPlayerCount(players.length));
  const repeated = players.find((name, turn) => players.indexOf(name) < turn);
  if (repeated !== undefined) {
    throw new RangeError(`Players need different names, but ${quote(repeated)} is there twice.`);
  }
}

function checkPlayerCount(count: number): Checked<number> {
  if (count < FEWEST_PLAYERS) {
    return refuse("too-few-players", `Please enter at least ${FEWEST_PLAYERS} players.`);
  }
  if (count > MOST_PLAYERS) {
    return refuse("too-many-players", `Please enter at most ${formatCount(MOST_PLAYERS)} players.`);
  }
  return accept(count);
}

/** A to Z, then AA, AB and so on, like the columns of a spreadsheet. */
export function letteredPlayers(count: number): string[] {
  return Array.from({ length: count }, (_, index) => lettersFor(index));
}

function lettersFor(index: number): string {
  const last = LETTERS.charAt(index % LETTERS.length);
  if (index < LETTERS.length) return last;
  return lettersFor(Math.floor(index / LETTERS.length) - 1) + last;
}
