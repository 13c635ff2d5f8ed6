import { askUntilValid, type Terminal, toned } from "@reckoner/io";
import type { Seed } from "@reckoner/randomness";
import { askForAnswer, verdict } from "../questions/ask.ts";
import { expressionOf } from "../questions/question.ts";
import { type RoundOutcome, startKnockout, stepKnockout } from "./game.ts";
import { letteredPlayers, parsePlayerCount } from "./players.ts";

export interface KnockoutOptions {
  /** The same seed asks the same questions. */
  readonly seed?: Seed;
  /** 2 to 1,000 different names. Without them, the game asks how many are playing. */
  readonly names?: readonly string[];
}

/** The knockout: whoever is wrong is out, unless everyone is. It resolves to the winner's name. */
export async function runKnockout(
  terminal: Terminal,
  options: KnockoutOptions = {},
): Promise<string> {
  const players = options.names ?? (await getPlayers(terminal));
  let game = startKnockout(players, options.seed);
  terminal.say(`${players.length} players ['${players.join("', '")}']`);

  while (game.outcome?.winner === undefined) {
    const level = game.level;
    terminal.say(toned("strong", `Level ${level}`));

    for (const player of game.players) {
      const [question, answer] = expressionOf(game.question);
      const given = await askForAnswer(terminal, `Player ${player}: ${question}`);
      terminal.say(verdict(given, answer));
      game = stepKnockout(game, given);
    }

    if (game.outcome) terminal.say(describeRound(game.outcome, level));
  }

  terminal.say(toned("good", `Player ${game.outcome.winner} is the winner!`));
  return game.outcome.winner;
}

/** Asks how many are playing, from 2 to 1,000, and names them A to Z, then AA, AB and so on. */
export async function getPlayers(terminal: Terminal): Promise<string[]> {
  const count = await askUntilValid(terminal, "Enter number of players: ", parsePlayerCount);
  return letteredPlayers(count);
}

export function describeRound(outcome: RoundOutcome, level: number): string {
  if (outcome.repeats) return `Everyone answered incorrectly. Repeating level ${level}.`;
  if (outcome.eliminated.length === 0) return "Everyone answered correctly. Nobody is out.";
  return `Eliminated: ${outcome.eliminated.join(", ")}`;
}
