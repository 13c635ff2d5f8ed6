import { logChoose, logGamma } from "./tails.ts";

const MOST_FOR_EXACT = 1000;
/** 1/20! is too small to change a sum. */
const MOST_IN_ONE_STEP = 20;

/** The chance that `count` fair fractions stray as far as `distance` from the uniform line. */
export function kolmogorovTail(distance: number, count: number): number {
  if (distance * count <= 0.5) return 1;
  if (count > MOST_FOR_EXACT) return limitingTail(distance, count);
  // This far out, straying on both sides in one sample is too rare to show in a double.
  if (distance >= 0.5 || count * distance ** 2 > 5) return 2 * oneSidedTail(distance, count);
  return Math.max(0, 1 - chanceOfStayingWithin(distance, count));
}

/** Kolmogorov's series, with Vrbik's (2018) correction for the size of the sample. */
function limitingTail(distance: number, count: number): number {
  const root = Math.sqrt(count);
  const scaled = distance * root + 1 / (6 * root) + (distance * root - 1) / (4 * count);
  if (scaled < 0.15) return 1;
  let tail = 0;
  for (let term = 40; term >= 1; term--) tail = 2 * Math.exp(-2 * (term * scaled) ** 2) - tail;
  return Math.min(1, tail);
}

/** Birnbaum and Tingey (1951). */
function oneSidedTail(distance: number, count: number): number {
  let tail = 0;
  for (let below = 0; distance + below / count < 1; below++) {
    const reach = distance + below / count;
    const logPowers = (count - below) * Math.log1p(-reach) + (below - 1) * Math.log(reach);
    tail += distance * Math.exp(logChoose(count, below) + logPowers);
  }
  return tail;
}

/** Durbin's matrix (1973), applied to one vector `count` times. */
function chanceOfStayingWithin(distance: number, count: number): number {
  const centre = Math.floor(count * distance);
  const size = 2 * centre + 1;
  const overhang = centre + 1 - count * distance;

  // Each entry is divided by e, which makes it a Poisson chance and keeps the vector in range.
  const entry = (row: number, column: number): number => {
    const jump = row - column + 1;
    const edges = Number(column === 0) + Number(row === size - 1);
    const corner = edges === 2 ? Math.max(0, 2 * overhang - 1) ** jump : 0;
    return (1 - edges * overhang ** jump + corner) * Math.exp(-logGamma(jump + 1) - 1);
  };
  const rows = Array.from({ length: size }, (_, row) => {
    const first = Math.max(0, row - MOST_IN_ONE_STEP);
    const length = Math.min(size, row + 2) - first;
    return { first, entries: Array.from({ length }, (_, index) => entry(row, first + index)) };
  });

  let vector = rows.map((_, row): number => (row === centre ? 1 : 0));
  for (let step = 0; step < count; step++) {
    const before = vector;
    vector = rows.map(({ first, entries }) =>
      entries.reduce((total, value, index) => total + value * (before[first + index] ?? 0), 0),
    );
  }
  return (vector[centre] ?? 0) * Math.exp(logGamma(count + 1) + count - count * Math.log(count));
}
