import type { Attempt } from "../questions/question.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";
import { type Evidence, isPattern } from "./evidence.ts";

const NO_PATTERN = "That may be just a slip. Follow the steps to find where it crept in.";

/** Every reading of a wrong answer, in a child's words. */
export function allAdvice(diagnoses: readonly Diagnosis[]): string[] {
  if (diagnoses.length === 0) return [NO_PATTERN];
  return diagnoses.map(({ hint }, index) =>
    index === 0 ? hint : hint.replace(/^Perhaps/, "Or perhaps"),
  );
}

/** The one reading that best fits the pupil's other answers. In play, one is enough. */
export function bestAdvice(attempt: Attempt, cases: readonly Evidence[] = []): string {
  const pointsFor = ({ id }: Diagnosis): number =>
    cases.find(({ mistake }) => mistake.id === id)?.points ?? 0;
  const [likeliest] = diagnose(attempt, attempt.given).sort(
    (one, other) => pointsFor(other) - pointsFor(one),
  );
  return likeliest?.hint ?? NO_PATTERN;
}

/** For the end of a sitting: the latest answer that showed each named habit, and what to do. */
export function thingsToWatch(cases: readonly Evidence[]): { attempt: Attempt; hint: string }[] {
  return cases
    .filter(isPattern)
    .flatMap(({ mistake, examples }) =>
      examples.slice(-1).map((attempt) => ({ attempt, hint: mistake.hint(attempt) })),
    );
}
