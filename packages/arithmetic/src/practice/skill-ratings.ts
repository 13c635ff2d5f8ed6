import { type Attempt, isRight, OPERATORS } from "../questions/question.ts";
import { chanceFrom, Rating, type Tally } from "./rating.ts";
import { SKILLS, type Skill, skillOf } from "./skills.ts";

/** A new pupil is taken to get 85% of the easiest sums right. */
const FIRST_ABILITY = 1.7;
const STEPS = {
  general: { first: 0.7, least: 0.05 },
  operator: { first: 0.7, least: 0.15 },
  method: { first: 0.6, least: 0.1 },
  skill: { first: 0.5, least: 0.15 },
};

/** A skill's rating is a sum of parts, so that one answer also says something of its relatives. */
export class SkillRatings {
  private readonly parts = partsOfEachSkill();

  learn(attempt: Attempt): void {
    const skill = skillOf(attempt);
    const expected = this.chanceAt(skill);
    for (const part of this.parts[skill.index] ?? []) part.move(isRight(attempt), expected);
  }

  /** Of a right answer, from 0 to 1. */
  chanceAt(skill: Skill): number {
    let rating = 0;
    for (const part of this.parts[skill.index] ?? []) rating += part.value;
    return chanceFrom(rating - skill.difficulty);
  }

  tallyOf(skill: Skill): Tally {
    const { asked = 0, correct = 0 } = this.parts[skill.index]?.[0] ?? {};
    return { asked, correct };
  }
}

/** In the order of `SKILLS`. The first part is the skill's own, and the rest are shared. */
function partsOfEachSkill(): Rating[][] {
  const general = new Rating(STEPS.general, FIRST_ABILITY);
  return OPERATORS.flatMap((operator) => {
    const whole = new Rating(STEPS.operator);
    const [plain, regrouping] = [new Rating(STEPS.method), new Rating(STEPS.method)];
    return SKILLS.filter((skill) => skill.operator === operator).map(({ kind }) => [
      new Rating(STEPS.skill),
      kind === "none" ? plain : regrouping,
      whole,
      general,
    ]);
  });
}
