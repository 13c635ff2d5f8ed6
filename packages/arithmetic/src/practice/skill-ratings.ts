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
interface Parts {
  readonly own: Rating;
  readonly method: Rating;
  readonly operator: Rating;
  readonly general: Rating;
}

export class SkillRatings {
  private readonly parts = partsOfEachSkill();

  learn(attempt: Attempt): void {
    const skill = skillOf(attempt);
    const expected = this.chanceAt(skill);
    const wasRight = isRight(attempt);
    const { own, method, operator, general } = this.partsOf(skill);
    own.move(wasRight, expected);
    method.move(wasRight, expected);
    operator.move(wasRight, expected);
    general.move(wasRight, expected);
  }

  /** Of a right answer, from 0 to 1. */
  chanceAt(skill: Skill): number {
    const { own, method, operator, general } = this.partsOf(skill);
    return chanceFrom(own.value + method.value + operator.value + general.value - skill.difficulty);
  }

  tallyOf(skill: Skill): Tally {
    const { asked, correct } = this.partsOf(skill).own;
    return { asked, correct };
  }

  private partsOf({ index }: Skill): Parts {
    const parts = this.parts[index];
    if (parts === undefined) throw new RangeError(`There is no skill ${index}.`);
    return parts;
  }
}

/** In the order of `SKILLS`. */
function partsOfEachSkill(): Parts[] {
  const general = new Rating(STEPS.general, FIRST_ABILITY);
  return OPERATORS.flatMap((operator) => {
    const whole = new Rating(STEPS.operator);
    const [plain, regrouping] = [new Rating(STEPS.method), new Rating(STEPS.method)];
    return SKILLS.filter((skill) => skill.operator === operator).map(({ kind }) => ({
      own: new Rating(STEPS.skill),
      method: kind === "none" ? plain : regrouping,
      operator: whole,
      general,
    }));
  });
}
