import { plainText } from "@reckoner/io";
import { parseSeed, randomSeed, type Seed } from "@reckoner/randomness";
import { accept, orThrow, refuse } from "@reckoner/values";
import { gameReport, matchReport } from "../console/report.ts";
import type { Checked } from "../problems.ts";
import { type Match, type Move, type Settings, start, step } from "../rules/match.ts";
import { type Player, parseBotLevel } from "../rules/players.ts";
import {
  fieldsOf,
  HOUSE,
  isSameGame,
  parseVariantFields,
  type VariantFields,
} from "../rules/variant.ts";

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

/** As `start`, for a match that is to be stored between moves. */
export function startSavedMatch(settings: Settings, seed: Seed = randomSeed()): SavedMatch {
  const { players, variant = HOUSE, rotate = false, code = "" } = settings;
  const saved = {
    players: players.map(playerFrom),
    ...fieldsOf(variant),
    rotate,
    code,
    seed: String(seed),
    moves: [],
  };
  if (isSameGame(opening(saved).variant, variant)) return saved;
  throw new RangeError("Only a variant from `variantOf` can be saved.");
}

/** The match as it stands after all of its moves. */
export function replay(saved: SavedMatch): Match {
  return saved.moves.map(moveFrom).reduce(step, opening(saved));
}

/** As `step`, and throws as it does. */
export function addMove(saved: SavedMatch, move: Move): SavedMatch {
  step(replay(saved), move);
  return { ...saved, moves: [...saved.moves, move.kind === "guess" ? move.guess : move.kind] };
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

/** The text of a file that the site can open too. */
export function writeMatchFile(saved: SavedMatch): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: SAVED_MATCH_VERSION, ...saved })}\n`;
}

/** Reads what `writeMatchFile` wrote, or the site downloaded. */
export function parseMatchFile(text: string): Checked<SavedMatch> {
  const data = parseJson(text);
  if (fieldOf(data, "format") !== FILE_FORMAT) {
    return refuse(
      "not-saved-match",
      "That is not a saved match. Choose a file that Reckoner saved.",
    );
  }
  if (fieldOf(data, "version") !== SAVED_MATCH_VERSION) {
    return refuse(
      "newer-version",
      "That match was saved by a newer version of Reckoner. Please update.",
    );
  }
  return parseSavedMatch(data);
}

/** Checks stored data by playing it through, so that the rules themselves say what is wrong. */
export function parseSavedMatch(data: unknown): Checked<SavedMatch> {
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
