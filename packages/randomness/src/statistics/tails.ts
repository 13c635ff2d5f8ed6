const PRECISION = 1e-16;

/** The chance that a chi-square variable is at least `statistic`. */
export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  return upperGamma(degreesOfFreedom / 2, statistic / 2);
}

/** The chance that a standard normal variable is at least as far from 0 as `z`, on either side. */
export function normalTails(z: number): number {
  return upperGamma(0.5, (z * z) / 2);
}

/** The chance that a standard normal variable is below `z`. */
export function normalBelow(z: number): number {
  return z < 0 ? normalTails(z) / 2 : 1 - normalTails(z) / 2;
}

/** `normalTails` for a count, which moves in steps: half a step is taken off its distance. */
export function steppedNormalTails(distance: number, step: number, deviation: number): number {
  return normalTails(Math.max(0, Math.abs(distance) - step / 2) / deviation);
}

/** The logarithm of the number of ways to choose `chosen` things out of `from`. */
export function logChoose(from: number, chosen: number): number {
  if (chosen < 0 || chosen > from) return Number.NEGATIVE_INFINITY;
  return logGamma(from + 1) - logGamma(chosen + 1) - logGamma(from - chosen + 1);
}

/** Stirling's series, which is good to the last digit from 15 up. */
export function logGamma(x: number): number {
  if (x < 15) return logGamma(x + 1) - Math.log(x);
  const square = x * x;
  const series = 1 / 12 - (1 / 360 - (1 / 1260 - 1 / 1680 / square) / square) / square;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series / x;
}

/** The regularised upper incomplete gamma function, Q (DLMF 8.2.4). */
function upperGamma(shape: number, x: number): number {
  if (x <= 0) return 1;
  if (x === Number.POSITIVE_INFINITY) return 0;
  const scale = Math.exp(shape * Math.log(x) - x - logGamma(shape));
  return x < shape + 1 ? 1 - scale * lowerSeries(shape, x) : scale * upperFraction(shape, x);
}

/** DLMF 8.7.1. */
function lowerSeries(shape: number, x: number): number {
  let term = 1 / shape;
  let sum = term;
  for (let step = 1; term > sum * PRECISION; step++) {
    term *= x / (shape + step);
    sum += term;
  }
  return sum;
}

/** Legendre's continued fraction, summed by Steed's method. */
function upperFraction(shape: number, x: number): number {
  let denominator = x + 1 - shape;
  let ratio = 1 / denominator;
  let change = ratio;
  let sum = change;
  for (let step = 1; Math.abs(change) > sum * PRECISION; step++) {
    denominator += 2;
    ratio = 1 / (denominator + step * (shape - step) * ratio);
    change *= denominator * ratio - 1;
    sum += change;
  }
  return sum;
}
