import { type Match, playerAt, seatsWithMost } from "./match.ts";
import type { Player } from "./players.ts";

/** How a player stands in the current game, and in the match. */
export interface Standing extends Player {
  readonly guesses: number;
  readonly score: number;
  readonly gamesWon: number;
}

/** One for each seat, in order. */
export function standings({ players, game, gamesWon }: Match): Standing[] {
  return players.map((player, seat) => ({
    ...player,
    guesses: game.turns.filter((turn) => turn.seat === seat).length,
    score: game.scores[seat] ?? 0,
    gamesWon: gamesWon[seat] ?? 0,
  }));
}

/** Who won the current game. Nobody has until the code is broken. */
export function winnerNames(match: Match): string[] {
  return match.game.winners.map((seat) => playerAt(match, seat).name);
}

/** Who has won the most games, and how many. Nobody leads until a game has been won. */
export function matchLeaders(match: Match): { names: string[]; gamesWon: number } {
  const gamesWon = Math.max(...match.gamesWon);
  const seats = gamesWon === 0 ? [] : seatsWithMost(match.gamesWon);
  return { names: seats.map((seat) => playerAt(match, seat).name), gamesWon };
}
