import { type Evidence, NO_EVIDENCE, weigh } from "../mistakes/evidence.ts";
import type { Attempt } from "../questions/question.ts";
import { createRatings, type Ratings } from "./ratings.ts";

/** A habit is judged on this many of the latest answers. Ratings use them all. */
const ANSWERS_FOR_HABITS = 300;

/** All that is believed about a pupil. None of it is stored: it follows from their answers. */
export interface Learner {
  readonly ratings: Ratings;
  readonly evidence: readonly Evidence[];
  learn(attempt: Attempt): void;
}

export function learnerFrom(history: readonly Attempt[]): Learner {
  const ratings = createRatings();
  for (const attempt of history) ratings.learn(attempt);
  let evidence = history.slice(-ANSWERS_FOR_HABITS).reduce(weigh, NO_EVIDENCE);

  return {
    ratings,
    get evidence() {
      return evidence;
    },
    learn(attempt) {
      ratings.learn(attempt);
      evidence = weigh(evidence, attempt);
    },
  };
}
