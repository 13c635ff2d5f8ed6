import { accept, type Result, refuse } from "./result.ts";
import { formatCount, plainTyping, quote } from "./text.ts";

/** Inclusive limits. One that is left out is as far as a number can go and stay exact. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** Why a whole number is refused. */
export type WholeNumberCode = "empty" | "not-whole-number" | "out-of-range";

const WHOLE_NUMBER = /^([+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+))(?:\.0+)?$/;

/** Reads `42`, `+42`, `1,042` or `42.0`, of any size. */
export function parseBigWholeNumber(text: string): Result<bigint, WholeNumberCode> {
  const typed = plainTyping(text);
  if (typed === "") return refuse("empty", "Please enter a whole number.");

  const digits = WHOLE_NUMBER.exec(typed)?.[1];
  if (digits === undefined) {
    return refuse("not-whole-number", `${quote(typed)} is not a whole number. Use digits only.`);
  }
  return accept(BigInt(digits.replaceAll(",", "")));
}

/** Reads `42`, `+42`, `1,042` or `42.0`, within the bounds. */
export function parseWholeNumber(
  text: string,
  bounds: Bounds = {},
): Result<number, WholeNumberCode> {
  const parsed = parseBigWholeNumber(text);
  if (!parsed.ok) return parsed;

  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = bounds;
  if (parsed.value >= min && parsed.value <= max) return accept(Number(parsed.value));

  let wanted = `from ${formatCount(min)} to ${formatCount(max)}`;
  if (parsed.value < min && bounds.max === undefined) wanted = `of ${formatCount(min)} or more`;
  if (parsed.value > max && bounds.min === undefined) wanted = `of ${formatCount(max)} or less`;
  return refuse("out-of-range", `Please enter a whole number ${wanted}.`);
}

/** Throws unless a caller's argument is a whole number within the bounds. */
export function requireWholeNumber(name: string, value: number, bounds: Bounds = {}): void {
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = bounds;
  if (typeof value !== "number") {
    throw new TypeError(`${name} must be a number, not a value of type ${typeof value}.`);
  }
  if (!Number.isInteger(value) || value < min || value > max) {
    const range = `from ${formatCount(min)} to ${formatCount(max)}`;
    throw new RangeError(`${name} must be a whole number ${range}, not ${value}.`);
  }
}
