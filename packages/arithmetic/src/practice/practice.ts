import { createGenerator, type Seed } from "@reckoner/randomness";
import type { Attempt } from "../questions/question.ts";
import { type Learner, learnerFrom } from "./learner.ts";
import type { Syllabus } from "./syllabus.ts";
import { chooseQuestion, type Prompt, type Reason } from "./tutor.ts";

/** What a pupil is told before a question that was chosen for a reason worth knowing. */
export const INTRODUCTIONS: Readonly<Record<Reason, string | undefined>> = {
  similar: "Try one like it.",
  easier: "Here is an easier one.",
  "missed-fact": "You have met this one before.",
  probe: undefined,
  suited: undefined,
};

/** One sitting of adaptive practice. The dialogue, the page and the simulated pupils all use it. */
export interface Practice {
  readonly prompt: Prompt;
  readonly attempts: readonly Attempt[];
  readonly learner: Learner;
  /** Takes the answer to `prompt`, and chooses the next. */
  answer(given: number): Attempt;
}

export function startPractice(
  syllabus: Syllabus,
  history: readonly Attempt[],
  seed?: Seed,
): Practice {
  const attempts: Attempt[] = [];
  const learner = learnerFrom(history);
  const lesson = { syllabus, learner, attempts, random: createGenerator(seed) };
  let prompt = chooseQuestion(lesson);

  return {
    attempts,
    learner,
    get prompt() {
      return prompt;
    },
    answer(given) {
      const attempt = { ...prompt.question, given };
      attempts.push(attempt);
      learner.learn(attempt);
      prompt = chooseQuestion(lesson);
      return attempt;
    },
  };
}
