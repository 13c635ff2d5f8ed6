import { createGenerator } from "../generator.ts";
import type { Seed } from "../seed.ts";

/** A way of rolling a twenty-sided die. All but the first have a well-known flaw. */
export interface Specimen {
  readonly id: "fair" | "modulo" | "rounded" | "alternating" | "no-repeats" | "randu";
  start(seed: Seed): () => number;
}

export const FACES = 20;

/** IBM's RANDU, as fractions. Each is 6 times the last less 9 times the one before, wrapped. */
export function randu(seed: Seed): () => number {
  let state = createGenerator(seed).next() | 1;
  return () => {
    state = Math.imul(state, 65_539) & 0x7fff_ffff;
    return state / 2 ** 31;
  };
}

export const SPECIMENS: readonly Specimen[] = [
  {
    id: "fair",
    start(seed) {
      const generator = createGenerator(seed);
      return () => generator.integer(1, FACES);
    },
  },
  {
    id: "modulo",
    start(seed) {
      const generator = createGenerator(seed);
      return () => (generator.integer(0, 255) % FACES) + 1;
    },
  },
  {
    id: "rounded",
    start(seed) {
      const generator = createGenerator(seed);
      return () => Math.round(generator.fraction() * (FACES - 1)) + 1;
    },
  },
  {
    id: "alternating",
    start() {
      let last = 11;
      return () => {
        last = 21 - last;
        return last;
      };
    },
  },
  {
    id: "no-repeats",
    start(seed) {
      const generator = createGenerator(seed);
      let last = generator.integer(1, FACES);
      return () => {
        last = ((last + generator.integer(0, FACES - 2)) % FACES) + 1;
        return last;
      };
    },
  },
  {
    id: "randu",
    start(seed) {
      const next = randu(seed);
      return () => Math.floor(next() * FACES) + 1;
    },
  },
];
