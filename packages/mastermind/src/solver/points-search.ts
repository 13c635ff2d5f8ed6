import type { Pins } from "../rules/pins.ts";
import { pointsFor, recordsAfter } from "../rules/points.ts";
import { pinsOf, split, winningAnswer } from "./answers.ts";
import type { Position } from "./position.ts";
import { allGuesses, colourSetOf, type Row, type Rows } from "./rows.ts";
import { isFirstOfItsKind, needlessColours } from "./symmetry.ts";

/** The points expected from the coming turn, from the one after it, and so on. */
type Forecast = number[];

interface Table {
  readonly pegs: number;
  readonly players: number;
  /** The pins for each answer. */
  readonly pins: readonly Pins[];
  /** How many more codes may be answered. Work is counted, not timed, so that a seed repeats. */
  workLeft: number;
}

const WORK = 3_000_000;
/** Splitting has a cost of its own, about that of answering this many codes. */
const WORK_PER_SPLIT = 20;
const MOST_TURNS_AHEAD = 6;
/** Larger games are judged on an even spread of their guesses and candidates. */
const MOST_GUESSES = 1300;
const MOST_CANDIDATES = 1300;

/**
 * The guess that leaves a player furthest ahead of the others' average, in expected points. It
 * looks one turn further ahead at a time, at ever fewer guesses, until its work runs out. Later
 * turns are taken to go to the possible code that best serves whoever has them.
 */
export function guessForPoints(position: Position, records: Pins, players: number): Row {
  const { pegs } = position.variant;
  const candidates = spread(position.candidates, MOST_CANDIDATES);
  const pins = Array.from({ length: winningAnswer(pegs) + 1 }, (_, answer) => pinsOf(answer));
  const table: Table = { pegs, players, pins, workLeft: WORK };
  let contenders = usefulGuesses({ ...position, candidates });

  for (let turns = 1; turns <= Math.min(candidates.length, MOST_TURNS_AHEAD); turns++) {
    const rated = contenders.map((guess) => ({
      guess,
      lead: leadOf(forecastWith(guess, candidates, records, turns, table), players),
    }));
    if (turns > 1 && table.workLeft <= 0) break;
    contenders = rated.sort((one, other) => other.lead - one.lead).map(({ guess }) => guess);
    // A quiet guess shows its worth only once the reply is counted, so none is dropped before that.
    if (turns > 1) contenders = contenders.slice(0, Math.max(8, contenders.length >> 3));
  }
  return contenders[0] ?? 0;
}

/** Candidates first. A guess must tell some apart, or two such players could stall for ever. */
function usefulGuesses({ variant, candidates, symmetry }: Position): Row[] {
  const { pegs } = variant;
  const present = candidates.reduce((set, code) => set | colourSetOf(code, pegs), 0);
  const needless = needlessColours(present, variant);
  const isDistinct = (guess: Row): boolean =>
    (colourSetOf(guess, pegs) & needless) === 0 && isFirstOfItsKind(guess, symmetry);

  const others = spread(allGuesses(variant).filter(isDistinct), MOST_GUESSES).filter(
    (guess) => !candidates.includes(guess) && split(candidates, guess, pegs).length > 1,
  );
  return [...candidates.filter((code, index) => index === 0 || isDistinct(code)), ...others];
}

function forecastWith(
  guess: Row,
  candidates: Rows,
  records: Pins,
  turns: number,
  table: Table,
): Forecast {
  const forecast: Forecast = new Array(turns).fill(0);
  if (table.workLeft <= 0 && turns > 1) return forecast;
  table.workLeft -= candidates.length + WORK_PER_SPLIT;

  for (const { answer, codes } of split(candidates, guess, table.pegs)) {
    const pins = table.pins[answer] ?? records;
    const isLast = turns === 1 || pins.black === table.pegs;
    const later = isLast ? [] : bestForecast(codes, recordsAfter(pins, records), turns - 1, table);
    for (const [turn, points] of [pointsFor(pins, records), ...later].entries()) {
      forecast[turn] = (forecast[turn] ?? 0) + (points * codes.length) / candidates.length;
    }
  }
  return forecast;
}

function bestForecast(candidates: Rows, records: Pins, turns: number, table: Table): Forecast {
  if (candidates.length === 1) return [pointsFor({ white: 0, black: table.pegs }, records)];
  let best: Forecast = [];
  let bestLead = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < candidates.length && table.workLeft > 0; index++) {
    const forecast = forecastWith(candidates[index] ?? 0, candidates, records, turns, table);
    const lead = leadOf(forecast, table.players);
    if (lead > bestLead) [best, bestLead] = [forecast, lead];
  }
  return best;
}

/** The points of whoever has the coming turn, less the average of everyone else's. */
function leadOf(forecast: Forecast, players: number): number {
  return forecast.reduce(
    (lead, points, turn) => lead + (turn % players === 0 ? points : -points / (players - 1)),
    0,
  );
}

function spread(rows: Rows, most: number): Rows {
  if (rows.length <= most) return rows;
  return new Int32Array(most).map(
    (_, index) => rows[Math.floor((index * rows.length) / most)] ?? 0,
  );
}
