import { type RandomGenerator, shuffle } from "@reckoner/randomness";
import { drawDifferent } from "./pool.ts";
import type { Question } from "./question.ts";
import { type FixedSettings, poolFor } from "./settings.ts";

/** All the questions that some settings allow. */
export interface Deck {
  readonly size: number;
  /** Up to `size` different questions, shuffled, with the operators as even as they can be. */
  deal(count: number, random: RandomGenerator): Question[];
}

export function deckFor(settings: FixedSettings): Deck {
  // An operator with too few questions for its share gives what it has, so those go first.
  const pools = settings.operators
    .map((operator) => poolFor(settings, operator, settings.level))
    .sort((one, other) => one.size - other.size);

  return {
    size: pools.reduce((size, pool) => size + pool.size, 0),
    deal(count, random) {
      const questions: Question[] = [];
      for (const [index, pool] of pools.entries()) {
        const share = Math.floor((count - questions.length) / (pools.length - index));
        questions.push(...drawDifferent(pool, Math.min(share, pool.size), random));
      }
      return shuffle(questions, random);
    },
  };
}
