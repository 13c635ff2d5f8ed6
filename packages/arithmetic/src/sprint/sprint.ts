import { createGenerator, type Seed } from "@reckoner/randomness";
import { plural } from "@reckoner/values";
import type { SprintScore } from "../profiles/entries.ts";
import { deckFor } from "../questions/deck.ts";
import type { Question } from "../questions/question.ts";
import { describeSettings, type FixedSettings } from "../questions/settings.ts";

export const USUAL_SPRINT_LEVEL = 1;

const QUESTIONS_IN_HAND = 90;

/** Questions without end, dealt a hand at a time so that none comes twice running by chance. */
export function* sprintQuestions(settings: FixedSettings, seed?: Seed): Generator<Question, never> {
  const [deck, random] = [deckFor(settings), createGenerator(seed)];
  while (true) yield* deck.deal(QUESTIONS_IN_HAND, random);
}

/** Profiles hold these words, and a personal best is found by them, so they must not change. */
export function challengeOf(settings: FixedSettings, seconds: number): string {
  return `${plural(seconds, "second")} of ${describeSettings(settings)}`;
}

export function personalBest(
  sprints: readonly SprintScore[],
  challenge: string,
): number | undefined {
  const scores = sprints
    .filter((sprint) => sprint.challenge === challenge)
    .map(({ score }) => score);
  return scores.length === 0 ? undefined : scores.reduce((best, score) => Math.max(best, score));
}

export function describeScore(score: number, best: number | undefined): string {
  if (score > (best ?? 0))
    return best === undefined
      ? "That is your first personal best!"
      : `A new personal best! It was ${best}.`;
  if (!best) return "Have another go when you are ready.";
  return score === best ? "That equals your personal best." : `Your personal best is ${best}.`;
}
