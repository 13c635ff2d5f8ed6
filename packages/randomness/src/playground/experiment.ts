import { accept, type Problem, parseWholeNumber, refuse } from "@reckoner/values";
import { parsePrecision } from "../averages/answers.ts";
import { chanceOfTotal, totalsThatPass } from "../averages/chance-of-same.ts";
import { compareTotal, getRandomTotal, type RandomnessCheck } from "../averages/check.ts";
import { createGenerator } from "../generator.ts";
import { momentsOf } from "../numbers/outcomes.ts";
import type { Checked, ProblemCode } from "../problems.ts";
import { checkRange } from "../range.ts";
import { parseSeed } from "../seed.ts";

/** The averages check, run again and again from one seed. */
export interface Experiment {
  readonly min: number;
  readonly max: number;
  readonly count: number;
  readonly precision: number;
  readonly seed: bigint;
  readonly runs: number;
}

export interface ExperimentResult {
  /** In order, each with the index of its pile. */
  readonly runs: readonly { readonly pile: number; readonly same: boolean }[];
  readonly latest: RandomnessCheck;
  readonly timesSame: number;
  readonly chanceOfSame: number;
  /** Equal stretches of the possible averages. The first and the last take in all beyond them. */
  readonly piles: readonly Pile[];
  /** The index of the pile that holds the middle of the range. */
  readonly centre: number;
  /** Decimal places enough to tell the piles apart. */
  readonly places: number;
}

export interface Pile {
  /** The average at its middle. */
  readonly average: number;
  readonly observed: number;
  readonly expected: number;
}

/** The average of one long stream so far, and where 19 fair streams in 20 would be. */
export interface Settling {
  readonly midpoint: number;
  readonly points: readonly { count: number; average: number; low: number; high: number }[];
}

export const MOST_RUNS = 1000;
/** Within these, a chart's labels fit and its longest wait is a few seconds. */
const BOUNDS = { min: -1e9, max: 1e9 };
const MOST_IN_RUN = 1_000_000;

const PILES_EACH_SIDE = 20;
const DEVIATIONS_SHOWN = 3.4;
const SETTLING_DECADES = 5;
const POINTS_IN_DECADE = 24;

/** A refusal names the field at fault. */
export function parseExperiment(
  fields: Readonly<Record<keyof Experiment, string>>,
): Checked<Experiment> {
  const min = parseWholeNumber(fields.min, BOUNDS);
  if (!min.ok) return refused("min", min);
  const max = parseWholeNumber(fields.max, BOUNDS);
  if (!max.ok) return refused("max", max);
  const range = checkRange(min.value, max.value);
  if (!range.ok) return refused("max", range);
  const count = parseWholeNumber(fields.count, { min: 1, max: MOST_IN_RUN });
  if (!count.ok) return refused("count", count);
  const precision = parsePrecision(fields.precision);
  if (!precision.ok) return refused("precision", precision);
  const seed = parseSeed(fields.seed);
  if (!seed.ok) return refused("seed", seed);
  const runs = parseWholeNumber(fields.runs, { min: 1, max: MOST_RUNS });
  if (!runs.ok) return refused("runs", runs);
  return accept({
    ...range.value,
    count: count.value,
    precision: precision.value,
    seed: seed.value,
    runs: runs.value,
  });
}

function refused(
  field: keyof Experiment,
  { problem }: { readonly problem: Problem<ProblemCode> },
): Checked<never> {
  return refuse(problem.code, problem.message, { field });
}

/** The runs are those of the console program with the same seed. */
export function runExperiment(
  experiment: Experiment,
  onRun?: (done: number, total: number) => void,
): ExperimentResult {
  const { min, max, count, precision } = experiment;
  const span = max - min + 1;
  const least = BigInt(min) * BigInt(count);
  const [lowest, highest] = totalsThatPass(min, max, count, precision);
  const { first, width, length } = layOutPiles(span, count, Number(lowest));

  const generator = createGenerator(experiment.seed);
  const totals = Array.from({ length: experiment.runs }, (_, run) => {
    onRun?.(run, experiment.runs);
    return getRandomTotal(min, max, count, generator) - least;
  });
  const pileOf = (total: number): number =>
    Math.min(length - 1, Math.max(0, Math.floor((total - first) / width)));
  const runs = totals.map((total) => ({
    pile: pileOf(Number(total)),
    same: total >= lowest && total <= highest,
  }));

  const piles = Array.from({ length }, (_, pile) => {
    const start = first + pile * width;
    const [from, to] = [
      pile === 0 ? 0 : start,
      pile === length - 1 ? span * count : start + width - 1,
    ];
    return {
      average: min + (start + (width - 1) / 2) / count,
      observed: runs.filter((run) => run.pile === pile).length,
      expected: runs.length * chanceOfTotal(span, count, BigInt(from), BigInt(to)),
    };
  });
  return {
    runs,
    latest: compareTotal((totals.at(-1) ?? 0n) + least, min, max, count, precision),
    timesSame: runs.filter((run) => run.same).length,
    chanceOfSame: chanceOfTotal(span, count, lowest, highest),
    piles,
    centre: pileOf(((span - 1) * count) / 2),
    places: Math.max(0, Math.ceil(-Math.log10(width / count))),
  };
}

/** In totals, counted from the least. One pile starts where the totals that pass do. */
function layOutPiles(
  span: number,
  count: number,
  lowestToPass: number,
): { first: number; width: number; length: number } {
  const { mean, variance } = momentsOf({ size: span });
  const reach = Math.min(mean * count, DEVIATIONS_SHOWN * Math.sqrt(variance * count));
  const width = Math.max(1, Math.ceil(reach / PILES_EACH_SIDE));
  const pileOf = (total: number): number => Math.floor((total - lowestToPass) / width);
  const [low, high] = [pileOf(mean * count - reach), pileOf(mean * count + reach)];
  return { first: lowestToPass + low * width, width, length: high - low + 1 };
}

/** From 1 number to 100,000, at counts evenly spaced on a logarithmic scale. */
export function settle({ min, max, seed }: Pick<Experiment, "min" | "max" | "seed">): Settling {
  const generator = createGenerator(seed);
  const midpoint = (min + max) / 2;
  const { variance } = momentsOf({ size: max - min + 1 });
  const steps = Array.from({ length: SETTLING_DECADES * POINTS_IN_DECADE + 1 }, (_, step) =>
    Math.round(10 ** (step / POINTS_IN_DECADE)),
  );

  let [drawn, total] = [0, 0];
  const points = [...new Set(steps)].map((count) => {
    for (; drawn < count; drawn++) total += generator.integer(min, max);
    const margin = 1.96 * Math.sqrt(variance / count);
    const [low, high] = [Math.max(min, midpoint - margin), Math.min(max, midpoint + margin)];
    return { count, average: total / count, low, high };
  });
  return { midpoint, points };
}
