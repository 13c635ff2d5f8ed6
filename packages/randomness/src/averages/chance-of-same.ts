import { orThrow, requireWholeNumber } from "@reckoner/values";
import { MOST_NUMBERS, MOST_PLACES } from "../limits.ts";
import { checkRange } from "../range.ts";
import { roundFraction } from "./rounding.ts";

/** Past this many numbers, all but the first peak of the characteristic function is under 1e-20. */
const MOST_TO_COUNT_OUT = 48;

/**
 * How often a fair generator gets "the same" from `checkRandomness` with these arguments. It is
 * worked out from the true distribution of the total, not from a bell curve.
 */
export function chanceOfSame(min: number, max: number, count: number, precision: number): number {
  requireWholeNumber("min", min);
  requireWholeNumber("max", max);
  requireWholeNumber("count", count, { min: 1, max: MOST_NUMBERS });
  requireWholeNumber("precision", precision, { min: 0, max: MOST_PLACES });
  orThrow(checkRange(min, max));
  return chanceOfTotal(max - min + 1, count, ...totalsThatPass(min, max, count, precision));
}

/** The lowest and highest totals that give "the same", counted from the least total there can be. */
export function totalsThatPass(
  min: number,
  max: number,
  count: number,
  precision: number,
): [bigint, bigint] {
  const midpoint = roundFraction(BigInt(min) + BigInt(max), 2n, precision);
  const size = midpoint < 0n ? -midpoint : midpoint;
  const firstTotalRoundingTo = (units: bigint): bigint => {
    const divisor = 2n * 10n ** BigInt(precision);
    return ((2n * units - 1n) * BigInt(count) + divisor - 1n) / divisor;
  };
  const farthest = firstTotalRoundingTo(size + 1n) - 1n;
  const nearest = size === 0n ? -farthest : firstTotalRoundingTo(size);
  const least = BigInt(min) * BigInt(count);
  // Rounding is the same on both sides of 0.
  return midpoint < 0n
    ? [-farthest - least, -nearest - least]
    : [nearest - least, farthest - least];
}

/** The chance that `count` fair numbers from 0 to `span` - 1 total from `lowest` to `highest`. */
export function chanceOfTotal(
  span: number,
  count: number,
  lowest: bigint,
  highest: bigint,
): number {
  const most = BigInt(span - 1) * BigInt(count);
  const [low, high] = [lowest < 0n ? 0n : lowest, highest > most ? most : highest];
  if (low > high) return 0;
  if (low === 0n && high === most) return 1;
  if (count > MOST_TO_COUNT_OUT) {
    return byFourierSeries(span, count, Number(low + high - most) / 2, Number(high - low + 1n));
  }
  const ways = waysUpTo(high, BigInt(span), count) - waysUpTo(low - 1n, BigInt(span), count);
  return Number((ways << 256n) / BigInt(span) ** BigInt(count)) / 2 ** 256;
}

/** De Moivre's formula: all ways to share out the total, less those in which a share is too big. */
function waysUpTo(total: bigint, span: bigint, count: number): bigint {
  let ways = 0n;
  for (let tooBig = 0n; tooBig * span <= total; tooBig++) {
    const sharings = choose(total - tooBig * span + BigInt(count), BigInt(count));
    ways += (-1n) ** tooBig * choose(BigInt(count), tooBig) * sharings;
  }
  return ways;
}

function choose(from: bigint, chosen: bigint): bigint {
  let ways = 1n;
  for (let taken = 1n; taken <= chosen; taken++) ways = (ways * (from - chosen + taken)) / taken;
  return ways;
}

/**
 * Inverts the total's characteristic function over `width` totals whose middle is `offset` from
 * the mean. The series is finite, and its terms vanish after about 6 × √count of them.
 */
function byFourierSeries(span: number, count: number, offset: number, width: number): number {
  const period = span * count;
  let sum = width;
  for (let harmonic = 1; harmonic < count; harmonic++) {
    const angle = (Math.PI * harmonic) / period;
    const height = Math.exp(count * (logSinc(span * angle) - logSinc(angle)));
    if (height < 1e-20) break;
    sum += (2 * height * Math.cos(2 * angle * offset) * Math.sin(width * angle)) / Math.sin(angle);
  }
  return Math.min(1, Math.max(0, sum / period));
}

/** ln(sin x / x), keeping its digits when x is small. */
function logSinc(angle: number): number {
  if (angle > 0.02) return Math.log(Math.sin(angle) / angle);
  const square = angle * angle;
  return -square * (1 / 6 + square * (1 / 180 + square / 2835));
}
