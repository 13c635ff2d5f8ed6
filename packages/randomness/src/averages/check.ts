import { type Terminal, toned } from "@reckoner/io";
import { requireWholeNumber } from "@reckoner/values";
import { generatorFrom, type RandomSource } from "../generator.ts";
import { MOST_NUMBERS, MOST_PLACES } from "../limits.ts";
import { formatPlaces, roundFraction } from "./rounding.ts";

/** How one average compared with the middle of its range. */
export interface RandomnessCheck {
  /** The average of the numbers drawn, rounded. */
  readonly average: number;
  /** The average of the minimum and the maximum, rounded likewise. */
  readonly midpoint: number;
  readonly same: boolean;
  /** The comparison in one sentence, with every decimal place shown. */
  readonly message: string;
}

/** One whole number from `min` to `max` inclusive, each equally likely. */
export function getRandomNumber(min: number, max: number, random?: RandomSource): number {
  return generatorFrom(random).integer(min, max);
}

/** The average of `count` random numbers from `min` to `max`, not rounded. */
export function getRandomAverage(
  min: number,
  max: number,
  count: number,
  random?: RandomSource,
): number {
  const total = getRandomTotal(min, max, count, random);
  if (Number.isSafeInteger(Number(total))) return Number(total) / count;
  return Number(total / BigInt(count)) + Number(total % BigInt(count)) / count;
}

/**
 * Rounds the average of `count` random numbers, and the average of `min` and `max`, to `precision`
 * decimal places and compares them. Given a terminal, it also shows the message there.
 *
 * A fair generator is often "different": `chanceOfSame` says how often.
 */
export function checkRandomness(
  min: number,
  max: number,
  count: number,
  precision: number,
  ...rest: [random?: RandomSource] | [terminal: Terminal | undefined, random?: RandomSource]
): RandomnessCheck {
  requireWholeNumber("precision", precision, { min: 0, max: MOST_PLACES });
  const [first, second] = rest;
  const [terminal, random] = isTerminal(first) ? [first, second] : [undefined, first ?? second];

  const total = getRandomTotal(min, max, count, random);
  const check = compareTotal(total, min, max, count, precision);
  terminal?.say(check.same ? toned("good", check.message) : check.message);
  return check;
}

export function compareTotal(
  total: bigint,
  min: number,
  max: number,
  count: number,
  precision: number,
): RandomnessCheck {
  const average = formatPlaces(roundFraction(total, BigInt(count), precision), precision);
  const midpoint = formatPlaces(roundFraction(BigInt(min) + BigInt(max), 2n, precision), precision);
  const same = average === midpoint;

  const numbers = `${count} random ${count === 1 ? "number" : "numbers"}`;
  const finding = same ? "the same as" : "different from";
  const message = `Average of ${numbers}, ${average} is ${finding} average of ${min} and ${max}, ${midpoint}`;
  return { average: Number(average), midpoint: Number(midpoint), same, message };
}

/** Adds in a number, which is quick, and carries into a `bigint` before a digit could be lost. */
export function getRandomTotal(
  min: number,
  max: number,
  count: number,
  random?: RandomSource,
): bigint {
  requireWholeNumber("count", count, { min: 1, max: MOST_NUMBERS });
  const generator = generatorFrom(random);
  const room = Number.MAX_SAFE_INTEGER - Math.max(Math.abs(min), Math.abs(max));

  let carried = 0n;
  let subtotal = 0;
  for (let drawn = 0; drawn < count; drawn++) {
    subtotal += getRandomNumber(min, max, generator);
    if (Math.abs(subtotal) > room) {
      carried += BigInt(subtotal);
      subtotal = 0;
    }
  }
  return carried + BigInt(subtotal);
}

function isTerminal(value: Terminal | RandomSource | undefined): value is Terminal {
  return typeof value === "object" && "say" in value;
}
