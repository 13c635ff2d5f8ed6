import { createGenerator } from "@reckoner/randomness";
import { orThrow } from "@reckoner/values";
import type { Profile } from "../profiles/format.ts";
import { startSprint } from "../sprint/sprint.ts";
import { simulatedAnswer } from "./pupil.ts";
import { SLIP_RATES, simulatedProfile } from "./trials.ts";

const PRACTICE_ANSWERS = 200;

/** Something to show before there are real answers: a habit in practice, and as many facts drilled. */
export function exampleProfile(): Profile {
  const practised = simulatedProfile("A simulated pupil", PRACTICE_ANSWERS, "borrow-stops-at-zero");
  const facts = orThrow(startSprint({ seed: 1 }));
  const random = createGenerator(2);
  const attempts = practised.attempts.flatMap((attempt) => {
    const given = simulatedAnswer({ slipRate: SLIP_RATES.weak }, facts.question, random);
    return [attempt, { ...attempt, ...facts.answer(given) }];
  });
  return { ...practised, attempts };
}
