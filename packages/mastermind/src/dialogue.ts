import {
  askUntilValid,
  orAtEndOfInput,
  parseYesOrNo,
  sayAll,
  type Terminal,
  type TextFile,
} from "@reckoner/io";
import type { Seed } from "@reckoner/randomness";
import { parseWholeNumber } from "@reckoner/values";
import { gameHeading, gameReport, matchReport, turnResult } from "./console/report.ts";
import { openResults } from "./console/results.ts";
import {
  currentPlayer,
  type Match,
  type Move,
  parseMove,
  type Settings,
  start,
  step,
} from "./rules/match.ts";
import { MOST_PLAYERS, type Player, parseName } from "./rules/players.ts";

/** Plays games until the players have had enough, and saves each report as it is shown. */
export async function playMatch(
  terminal: Terminal,
  resultsFile: TextFile,
  settings: Omit<Settings, "players">,
  seed?: Seed,
): Promise<void> {
  const results = openResults(terminal, resultsFile);
  const players = await askPlayers(terminal);
  let match = start({ ...settings, players }, seed);

  while (true) {
    match = await playGame(terminal, match, askMove);
    await results.publish(gameReport(match));

    const again = await askYesOrNo(terminal, "Play another game? (y/n): ");
    if (!again) break;
    match = step(match, { kind: "next-game" });
  }
  await results.publishLast(matchReport(match));
}

/** The players, in the order entered. Any who are already seated play after them. */
export async function askPlayers(
  terminal: Terminal,
  seated: readonly Player[] = [],
): Promise<Player[]> {
  const bounds = { min: seated.length > 0 ? 0 : 1, max: MOST_PLAYERS - seated.length };
  const count = await askUntilValid(terminal, "Enter number of players: ", (answer) =>
    parseWholeNumber(answer, bounds),
  );

  const players: Player[] = [];
  while (players.length < count) {
    const prompt = `Enter name of player ${players.length + 1}: `;
    const name = await askUntilValid(terminal, prompt, (answer) =>
      parseName(answer, [...players, ...seated]),
    );
    players.push({ name });
  }
  return [...players, ...seated];
}

/** Takes turns until someone breaks the code or gives up. */
export async function playGame(
  terminal: Terminal,
  opening: Match,
  nextMove: (terminal: Terminal, match: Match) => Promise<Move>,
): Promise<Match> {
  let match = opening;
  sayAll(terminal, gameHeading(match));

  while (match.game.status === "playing") {
    const move = await nextMove(terminal, match);
    match = step(match, move);
    if (move.kind === "guess") terminal.say(turnResult(match));
  }
  return match;
}

function askMove(terminal: Terminal, match: Match): Promise<Move> {
  return askUntilValid(terminal, guessPrompt(match), (answer) => parseMove(answer, match.variant));
}

export function guessPrompt(match: Match): string {
  return `${currentPlayer(match).name}, enter your guess: `;
}

/** The end of input means no. */
export function askYesOrNo(terminal: Terminal, prompt: string): Promise<boolean> {
  return orAtEndOfInput(askUntilValid(terminal, prompt, parseYesOrNo), false);
}
