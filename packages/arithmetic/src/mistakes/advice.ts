import type { Attempt } from "../questions/question.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";
import { type Evidence, isPattern } from "./evidence.ts";
import type { MistakeId } from "./mistake.ts";

const NO_PATTERN = "That may be just a slip. Follow the steps to find where it crept in.";

/** Every reading of a wrong answer, in a child's words. */
export function allAdvice(diagnoses: readonly Diagnosis[]): string[] {
  if (diagnoses.length === 0) return [NO_PATTERN];
  return diagnoses.map(({ hint }, index) =>
    index === 0 ? hint : hint.replace(/^Perhaps/, "Or perhaps"),
  );
}

/** A habit that a pupil has shown. */
export interface ThingToWatch {
  readonly id: MistakeId;
  /** The latest answer that showed it. */
  readonly attempt: Attempt;
  /** What to do about it, in a child's words. */
  readonly hint: string;
}

/** The likeliest reading of one wrong answer, in a child's words. */
export function advise(attempt: Attempt): string {
  return bestAdvice(attempt, []);
}

/** The one reading that best fits the pupil's other answers. In play, one is enough. */
export function bestAdvice(attempt: Attempt, cases: readonly Evidence[]): string {
  const pointsFor = ({ id }: Diagnosis): number =>
    cases.find(({ mistake }) => mistake.id === id)?.points ?? 0;
  const [likeliest] = diagnose(attempt, attempt.given).sort(
    (one, other) => pointsFor(other) - pointsFor(one),
  );
  return likeliest?.hint ?? NO_PATTERN;
}

export function thingsToWatch(cases: readonly Evidence[]): ThingToWatch[] {
  return cases
    .filter(isPattern)
    .flatMap(({ mistake, examples }) =>
      examples
        .slice(-1)
        .map((attempt) => ({ id: mistake.id, attempt, hint: mistake.hint(attempt) })),
    );
}
