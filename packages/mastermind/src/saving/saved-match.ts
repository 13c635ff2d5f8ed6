import { plainText } from "@reckoner/io";
import { parseSeed } from "@reckoner/randomness/internal";
import { accept, orThrow, type Result, refuse } from "@reckoner/values";
import { gameReport, matchReport } from "../console/report.ts";
import { type Match, type Move, start, step } from "../rules/match.ts";
import { type Player, parseBotLevel } from "../rules/players.ts";
import { parseVariantFields, type VariantFields } from "../rules/variant.ts";

/** All that it takes to play a match again. The bots' guesses are among the moves. */
export interface SavedMatch extends VariantFields {
  readonly players: readonly Player[];
  readonly rotate: boolean;
  /** The first game's code, or empty to leave it to the seed. */
  readonly code: string;
  readonly seed: string;
  /** Each is a guess, `give-up` or `next-game`. */
  readonly moves: readonly string[];
}

export const SAVED_MATCH_VERSION = 1;
export const LONGEST_MATCH_FILE = 2_000_000;
const FILE_FORMAT = "reckoner-mastermind";
const MOST_MOVES = 20_000;

export function replay(saved: SavedMatch): Match {
  return saved.moves.map(moveFrom).reduce(step, opening(saved));
}

/**
 * Adds a move that was chosen while looking at `seen`. If the match has gone on since, as it may
 * in another tab, the move is out of date and is left out.
 */
export function withMove(latest: SavedMatch, seen: SavedMatch, move: Move): SavedMatch {
  if (latest.seed !== seen.seed || latest.moves.length !== seen.moves.length) return latest;
  return { ...latest, moves: [...latest.moves, move.kind === "guess" ? move.guess : move.kind] };
}

/** What the console game would have written to its results file. */
export function resultsText(saved: SavedMatch): string {
  let match = opening(saved);
  const reports = saved.moves.flatMap((move) => {
    match = step(match, moveFrom(move));
    return match.game.status === "playing" ? [] : gameReport(match);
  });
  return [...reports, ...matchReport(match)].map((line) => `${plainText(line)}\n`).join("");
}

export function writeMatchFile(saved: SavedMatch): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: SAVED_MATCH_VERSION, ...saved })}\n`;
}

export function parseMatchFile(text: string): Result<SavedMatch> {
  const data = parseJson(text);
  if (fieldOf(data, "format") !== FILE_FORMAT) {
    return refuse("not-saved-match", "That is not a saved match. Choose a file downloaded here.");
  }
  if (fieldOf(data, "version") !== SAVED_MATCH_VERSION) {
    return refuse("too-new", "That match was saved by a newer version of Reckoner. Please update.");
  }
  return parseSavedMatch(data);
}

/** Checks stored data by playing it through, so that the rules themselves say what is wrong. */
export function parseSavedMatch(data: unknown): Result<SavedMatch> {
  try {
    const saved = {
      players: listIn(data, "players").map(playerFrom),
      variant: textIn(data, "variant"),
      pegs: textIn(data, "pegs"),
      colours: textIn(data, "colours"),
      rotate: fieldOf(data, "rotate") === true,
      code: textIn(data, "code"),
      seed: textIn(data, "seed"),
      moves: listIn(data, "moves").map((move) => (typeof move === "string" ? move : "")),
    };
    replay(saved);
    return accept(saved);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuse("damaged-match", `The saved match is damaged. ${error.message}`);
  }
}

function opening(saved: SavedMatch): Match {
  const { players, rotate, code, seed } = saved;
  const variant = orThrow(parseVariantFields(saved));
  return start({ players, variant, rotate, code: code || undefined }, orThrow(parseSeed(seed)));
}

function moveFrom(text: string): Move {
  return text === "give-up" || text === "next-game"
    ? { kind: text }
    : { kind: "guess", guess: text };
}

function playerFrom(data: unknown): Player {
  const name = textIn(data, "name");
  if (fieldOf(data, "bot") === undefined) return { name };
  return { name, bot: orThrow(parseBotLevel(textIn(data, "bot"))) };
}

function textIn(data: unknown, name: string): string {
  const text = fieldOf(data, name);
  if (typeof text !== "string") throw new RangeError(`It has no ${name}.`);
  return text;
}

function listIn(data: unknown, name: string): readonly unknown[] {
  const list = fieldOf(data, name);
  if (!Array.isArray(list)) throw new RangeError(`It has no ${name}.`);
  if (list.length > MOST_MOVES) throw new RangeError(`It has too many ${name}.`);
  return list;
}

function fieldOf(data: unknown, name: string): unknown {
  return typeof data === "object" && data !== null ? Reflect.get(data, name) : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
