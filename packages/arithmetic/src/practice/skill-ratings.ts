import { type Attempt, isRight, OPERATORS } from "../questions/question.ts";
import { chanceFrom, Rating, type Tally } from "./rating.ts";
import { SKILLS, type Skill, skillOf } from "./skills.ts";

export interface SkillRatings {
  learn(attempt: Attempt): void;
  /** Of a right answer, from 0 to 1. */
  chanceAt(skill: Skill): number;
  tallyOf(skill: Skill): Tally;
}

/** A new pupil is taken to get 85% of the easiest sums right. */
const FIRST_ABILITY = 1.7;
const STEPS = {
  general: { first: 0.7, least: 0.05 },
  operator: { first: 0.7, least: 0.15 },
  method: { first: 0.6, least: 0.1 },
  skill: { first: 0.5, least: 0.15 },
};

/** A skill's rating is a sum of parts, so that one answer also says something of its relatives. */
export function createSkillRatings(): SkillRatings {
  const general = new Rating(STEPS.general, FIRST_ABILITY);
  const parts = OPERATORS.flatMap((operator) => {
    const whole = new Rating(STEPS.operator);
    const [plain, regrouping] = [new Rating(STEPS.method), new Rating(STEPS.method)];
    return SKILLS.filter((skill) => skill.operator === operator).map(({ kind }) => [
      new Rating(STEPS.skill),
      kind === "none" ? plain : regrouping,
      whole,
      general,
    ]);
  });

  function chanceAt(skill: Skill): number {
    let rating = 0;
    for (const part of parts[skill.index] ?? []) rating += part.value;
    return chanceFrom(rating - skill.difficulty);
  }

  return {
    chanceAt,
    learn(attempt) {
      const skill = skillOf(attempt);
      const expected = chanceAt(skill);
      for (const part of parts[skill.index] ?? []) part.move(isRight(attempt), expected);
    },
    tallyOf(skill) {
      const { asked = 0, correct = 0 } = parts[skill.index]?.[0] ?? {};
      return { asked, correct };
    },
  };
}
