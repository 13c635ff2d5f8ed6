import { LARGEST_SEED, type Seed } from "./seed.ts";

/** A generator's four 32-bit words: plain data, to be saved and resumed. */
export type GeneratorState = readonly [number, number, number, number];

/** A stream of random numbers. One seed gives one stream, everywhere and in every release. */
export interface RandomGenerator {
  /** The next 32 bits, as a whole number from 0 to 2^32 - 1. */
  next(): number;
  /** A whole number from `min` to `max` inclusive, each equally likely. */
  integer(min: number, max: number): number;
  /** A number in [0, 1), with 53 random bits. */
  fraction(): number;
  state(): GeneratorState;
}

/** Where a function gets its randomness: a seed to start from, or a generator to carry on with. */
export type RandomSource = Seed | RandomGenerator;

const TWO_TO_32 = 2 ** 32;
const TWO_TO_53 = 2 ** 53;

/** xoshiro128** 1.1 (Blackman and Vigna). */
class Xoshiro implements RandomGenerator {
  private first: number;
  private second: number;
  private third: number;
  private fourth: number;

  constructor([first, second, third, fourth]: GeneratorState) {
    // Signed words are small integers to the engine, and need no boxes.
    this.first = first | 0;
    this.second = second | 0;
    this.third = third | 0;
    this.fourth = fourth | 0;
  }

  next(): number {
    const { first, second } = this;
    const third = this.third ^ first;
    const fourth = this.fourth ^ second;
    this.first = first ^ fourth;
    this.second = second ^ third;
    this.third = third ^ (second << 9);
    this.fourth = rotateLeft(fourth, 11);
    return Math.imul(rotateLeft(Math.imul(second, 5), 7), 9) >>> 0;
  }

  integer(min: number, max: number): number {
    const span = max - min + 1;
    const isSmall = min === (min | 0) && max === (max | 0) && span >= 1 && span <= 0xffff;
    return isSmall ? min + this.belowSmall(span) : this.anyInteger(min, max);
  }

  fraction(): number {
    return this.next53() / TWO_TO_53;
  }

  state(): GeneratorState {
    return [this.first >>> 0, this.second >>> 0, this.third >>> 0, this.fourth >>> 0];
  }

  private anyInteger(min: number, max: number): number {
    const span = max - min + 1;
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || span < 1) {
      throw new RangeError(`Bounds must be whole numbers in order, not ${min} and ${max}.`);
    }
    if (span <= TWO_TO_32) return min + this.below(span);
    if (max - min < TWO_TO_53) return min + this.belowWide(span);
    throw new RangeError(`There are more than 2^53 whole numbers from ${min} to ${max}.`);
  }

  /** The same draw as `below`, for dice and cards: 16 bits at a time, so nothing leaves 32. */
  private belowSmall(span: number): number {
    const bits = this.next();
    const low = Math.imul(bits, span) >>> 0;
    if (low < span && low < TWO_TO_32 % span) return this.below(span);
    return (Math.imul(bits >>> 16, span) + (Math.imul(bits & 0xffff, span) >>> 16)) >>> 16;
  }

  /** Lemire's method: the high word of bits × span, drawn again if the low word shows bias. */
  private below(span: number): number {
    while (true) {
      const bits = this.next();
      const low = Math.imul(bits, span) >>> 0;
      // The product may be rounded, but by far less than 2^31, so the high word comes out exact.
      if (low >= span || low >= TWO_TO_32 % span) {
        return Math.floor((bits * span - low) / TWO_TO_32 + 0.5);
      }
    }
  }

  private belowWide(span: number): number {
    const limit = TWO_TO_53 - (TWO_TO_53 % span);
    while (true) {
      const bits = this.next53();
      if (bits < limit) return bits % span;
    }
  }

  private next53(): number {
    return (this.next() >>> 11) * TWO_TO_32 + this.next();
  }
}

/** Starts from a seed, or from the platform's entropy if there is none. It is not for secrets. */
export function createGenerator(seed: Seed = randomSeed()): RandomGenerator {
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (!isWhole || seed < 0 || seed > LARGEST_SEED) {
    // The commands' JSON gives seeds as strings.
    const given = typeof seed === "string" ? `the string "${seed}". Convert it with BigInt` : seed;
    throw new RangeError(`A seed must be a whole number from 0 to 2^64 - 1, not ${given}.`);
  }
  const [first, second] = [splitMix64(BigInt(seed), 1n), splitMix64(BigInt(seed), 2n)];
  return new Xoshiro([
    lowHalf(first),
    lowHalf(first >> 32n),
    lowHalf(second),
    lowHalf(second >> 32n),
  ]);
}

/** Carries on from where another generator's `state()` was taken. */
export function resumeGenerator(state: GeneratorState): RandomGenerator {
  const areWords = state.length === 4 && state.every((word) => word === word >>> 0);
  if (!areWords || state.every((word) => word === 0)) {
    throw new RangeError("A generator's state must be four 32-bit words, not all 0.");
  }
  return new Xoshiro(state);
}

let defaultGenerator: RandomGenerator | undefined;

/** The generator to use for an optional last argument. */
export function generatorFrom(source?: RandomSource): RandomGenerator {
  if (typeof source === "object") return source;
  if (source !== undefined) return createGenerator(source);
  defaultGenerator ??= createGenerator();
  return defaultGenerator;
}

/** A seed from the platform's entropy: the one source of chance that no seed repeats. */
export function randomSeed(): bigint {
  const [low = 0, high = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (BigInt(high) << 32n) | BigInt(low);
}

/** The nth output of SplitMix64 (Steele, Lea and Flood), which makes close seeds unrelated. */
function splitMix64(seed: bigint, nth: bigint): bigint {
  let bits = BigInt.asUintN(64, seed + nth * 0x9e3779b97f4a7c15n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

function lowHalf(bits: bigint): number {
  return Number(BigInt.asUintN(32, bits));
}

function rotateLeft(word: number, places: number): number {
  return (word << places) | (word >>> (32 - places));
}
