import {
  askUntilValid,
  orAtEndOfInput,
  parseYesOrNo,
  sayAll,
  type Terminal,
  type TextFile,
} from "@reckoner/io";
import {
  accept,
  orThrow,
  parseWholeNumber,
  plainTyping,
  type Result,
  refuse,
} from "@reckoner/values";
import { botView } from "./adviser.ts";
import { hintLine, reviewLines } from "./console/advice.ts";
import { adviserIn, checkOptions, type MastermindOptions } from "./console/options.ts";
import { pegSpans } from "./console/pegs.ts";
import { gameHeading, gameReport, matchReport, turnResult } from "./console/report.ts";
import { openResults } from "./console/results.ts";
import { parseGuess } from "./rules/code.ts";
import { currentPlayer, type Match, type Move, start, step } from "./rules/match.ts";
import { MOST_PLAYERS, nameBots, type Player, parseName } from "./rules/players.ts";

/**
 * The console game. Each report is appended to the results file as it is shown. If that fails the
 * players are warned and play on, and the promise rejects only if it still fails at the end.
 */
export async function runMastermind(
  terminal: Terminal,
  resultsFile: TextFile,
  options: MastermindOptions = {},
): Promise<void> {
  checkOptions(options);
  const { variant, code, rotate, seed } = options;
  const results = openResults(terminal, resultsFile);
  const players = await askPlayers(terminal, nameBots(options.bots ?? []));
  let match = start({ players, variant, code, rotate }, seed);

  while (true) {
    match = await playGame(terminal, match, options);
    await results.publish(gameReport(match));
    if (options.coach) await offerReview(terminal, match, options);

    const again = await askYesOrNo(terminal, "Play another game? (y/n): ");
    if (!again) break;
    match = step(match, { kind: "next-game" });
  }
  await results.publishLast(matchReport(match));
}

/** The people, in the order entered, and then the bots. Bots may play without people. */
async function askPlayers(terminal: Terminal, bots: readonly Player[]): Promise<Player[]> {
  const bounds = { min: bots.length > 0 ? 0 : 1, max: MOST_PLAYERS - bots.length };
  const count = await askUntilValid(terminal, "Enter number of players: ", (answer) =>
    parseWholeNumber(answer, bounds),
  );

  const people: Player[] = [];
  while (people.length < count) {
    const prompt = `Enter name of player ${people.length + 1}: `;
    const name = await askUntilValid(terminal, prompt, (answer) =>
      parseName(answer, [...people, ...bots]),
    );
    people.push({ name });
  }
  return [...people, ...bots];
}

/** Takes turns until someone breaks the code or gives up. */
async function playGame(
  terminal: Terminal,
  opening: Match,
  options: MastermindOptions,
): Promise<Match> {
  let match = opening;
  sayAll(terminal, gameHeading(match));

  while (match.game.status === "playing") {
    const move = await nextMove(terminal, match, options);
    match = step(match, move);
    if (move.kind === "guess") terminal.say(turnResult(match));
  }
  return match;
}

async function nextMove(
  terminal: Terminal,
  match: Match,
  options: MastermindOptions,
): Promise<Move> {
  const { name, bot } = currentPlayer(match);
  if (bot !== undefined) {
    const guess = await adviserIn(options).botGuess(botView(match, bot));
    terminal.say([`${name} guesses: `, ...pegSpans(guess)]);
    return { kind: "guess", guess };
  }

  while (true) {
    const answer = await askUntilValid(terminal, `${name}, enter your guess: `, (text) =>
      parseAnswer(text, options),
    );
    if (answer === "quit") return { kind: "give-up" };
    if (answer !== "?") return { kind: "guess", guess: answer };
    await showHint(terminal, match, options);
  }
}

/** A guess, `quit`, or `?` if hints are allowed. */
function parseAnswer(text: string, options: MastermindOptions): Result<string> {
  const word = plainTyping(text).toLowerCase();
  if (word === "?" && !options.hints) {
    return refuse("no-hints", "Hints are off. Enter a guess, or quit to give up.");
  }
  if (word === "?" || word === "quit") return accept(word);
  return parseGuess(text, options.variant);
}

async function showHint(
  terminal: Terminal,
  match: Match,
  options: MastermindOptions,
): Promise<void> {
  const advice = await adviserIn(options).solve(match.game.turns, match.variant);
  terminal.say(hintLine(orThrow(advice)));
}

async function offerReview(
  terminal: Terminal,
  match: Match,
  options: MastermindOptions,
): Promise<void> {
  const guesses = match.game.turns.map((turn) => turn.guess);
  if (guesses.length > 0 && (await askYesOrNo(terminal, "Review this game? (y/n): "))) {
    const review = await adviserIn(options).review(match.game.code, guesses, match.variant);
    sayAll(terminal, reviewLines(review));
  }
}

/** The end of input means no. */
function askYesOrNo(terminal: Terminal, prompt: string): Promise<boolean> {
  return orAtEndOfInput(askUntilValid(terminal, prompt, parseYesOrNo), false);
}
