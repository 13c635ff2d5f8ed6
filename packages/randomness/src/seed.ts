import { accept, parseBigWholeNumber, refuse } from "@reckoner/values";
import type { Checked } from "./problems.ts";

/** A whole number from 0 to 2^64 - 1. Past 2^53 it must be a `bigint`. */
export type Seed = number | bigint;

export const LARGEST_SEED = 0xffff_ffff_ffff_ffffn;

/** Reads a seed that a person typed. */
export function parseSeed(text: string): Checked<bigint> {
  const seed = parseBigWholeNumber(text);
  if (seed.ok && seed.value >= 0n && seed.value <= LARGEST_SEED) return accept(seed.value);
  return refuse("not-seed", `A seed is a whole number from 0 to ${LARGEST_SEED}.`);
}
