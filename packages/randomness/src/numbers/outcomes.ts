import { sum } from "../statistics/goodness-of-fit.ts";

/** What a fair source can give, numbered from 0. Such a number is called a position. */
export interface Outcomes {
  readonly size: number;
  /** One for each position, unless all are equally likely. */
  readonly chances?: readonly number[];
}

/** Outcomes gathered into runs of neighbours. */
export interface Groups {
  readonly chances: readonly number[];
  /** The first position of each group, and then the number of outcomes. */
  readonly edges: readonly number[];
  groupOf(position: number): number;
}

/** Keeps rounding from turning an expected count of exactly 5 into one just below it. */
const SLACK = 1 - 1e-9;

export function weightedOutcomes(weights: readonly number[]): Outcomes {
  const largest = weights.reduce((most, weight) => Math.max(most, weight));
  const scaled = weights.map((weight) => weight / largest);
  const total = sum(scaled);
  return { size: weights.length, chances: scaled.map((weight) => weight / total) };
}

/** The mean and variance of a fair position. */
export function momentsOf({ size, chances }: Outcomes): { mean: number; variance: number } {
  if (chances === undefined) return { mean: (size - 1) / 2, variance: (size * size - 1) / 12 };
  const mean = sum(chances.map((chance, position) => chance * position));
  return {
    mean,
    variance: sum(chances.map((chance, position) => chance * (position - mean) ** 2)),
  };
}

/** As many groups as can each have `leastChance`, up to `most`. */
export function groupOutcomes(outcomes: Outcomes, leastChance: number, most: number): Groups {
  const { size, chances } = outcomes;
  if (chances !== undefined) {
    return poolNeighbours(chances, SLACK * Math.max(leastChance, size > most ? 1 / most : 0));
  }

  const leastWidth = Math.max(1, Math.ceil(SLACK * leastChance * size));
  const count = Math.max(1, Math.min(most, Math.floor(size / leastWidth)));
  const edgeOf = (group: number): number => Math.ceil((group * size) / count);
  return {
    chances: Array.from(
      { length: count },
      (_, group) => (edgeOf(group + 1) - edgeOf(group)) / size,
    ),
    edges: Array.from({ length: count + 1 }, (_, group) => edgeOf(group)),
    groupOf: (position) => Math.min(count - 1, Math.floor((position * count) / size)),
  };
}

/** Closes each group as soon as it is likely enough. What is left over joins the last. */
function poolNeighbours(singles: readonly number[], leastChance: number): Groups {
  const chances: number[] = [];
  const edges = [0];
  const groups: number[] = [];
  let open = 0;
  for (const [position, chance] of singles.entries()) {
    groups.push(chances.length);
    open += chance;
    if (open >= leastChance) {
      chances.push(open);
      edges.push(position + 1);
      open = 0;
    }
  }
  const last = Math.max(0, chances.length - 1);
  chances[last] = (chances[last] ?? 0) + open;
  edges[last + 1] = singles.length;
  return { chances, edges, groupOf: (position) => Math.min(last, groups[position] ?? last) };
}

/** The counts of single outcomes, added up in their groups. */
export function pool(counts: readonly number[], { chances, edges }: Groups): number[] {
  return chances.map((_, group) => sum(counts.slice(edges[group], edges[group + 1])));
}
