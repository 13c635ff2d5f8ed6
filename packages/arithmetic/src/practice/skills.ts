import { OPERATORS, type Operator, type Sum, TOP_LEVEL } from "../questions/question.ts";
import { REGROUPING_KINDS, type RegroupingKind, regroupingOf } from "../questions/regrouping.ts";

/** A kind of question that is rated on its own. Not every one exists: level 1 has no borrowing. */
export interface Skill {
  /** Its place in `SKILLS`. */
  readonly index: number;
  readonly operator: Operator;
  readonly level: number;
  readonly kind: RegroupingKind;
  /** A first guess, in the units of a rating. A pupil's own answers soon outweigh it. */
  readonly difficulty: number;
}

const DIFFICULTY_OF_DIGIT = 0.7;
const DIFFICULTY_OF_KIND = { none: 0, once: 0.7, several: 1.1, "across-zero": 1.4 };
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export const SKILLS: readonly Skill[] = OPERATORS.flatMap((operator) =>
  LEVELS.flatMap((level) => REGROUPING_KINDS.map((kind) => ({ operator, level, kind }))),
).map((skill, index) => ({
  ...skill,
  index,
  difficulty: DIFFICULTY_OF_DIGIT * (skill.level - 1) + DIFFICULTY_OF_KIND[skill.kind],
}));

export function skillOf(sum: Sum): Skill {
  const row = OPERATORS.indexOf(sum.operator) * TOP_LEVEL + levelOf(sum) - 1;
  const skill = SKILLS[row * REGROUPING_KINDS.length + REGROUPING_KINDS.indexOf(regroupingOf(sum))];
  if (skill === undefined) throw new RangeError(`Only levels 1 to ${TOP_LEVEL} are rated.`);
  return skill;
}

export function levelOf({ left }: Sum): number {
  let level = 1;
  for (let limit = 10; limit <= left; limit *= 10) level++;
  return level;
}
