import { type RandomGenerator, shuffle } from "@reckoner/randomness";
import { drawDifferent, questionPool } from "../questions/pool.ts";
import type { Operator, Question, Sum } from "../questions/question.ts";
import { kindsAllowed, type Settings } from "../questions/settings.ts";
import { SKILLS, type Skill, skillOf } from "./skills.ts";

/** What some settings allow practice to ask. Every question comes from here, so they are kept. */
export interface Syllabus {
  readonly operators: readonly Operator[];
  /** Those that have a question, from the lowest level up. */
  readonly skills: readonly Skill[];
  /** Up to `count` different questions of one of the skills, in a random order. */
  sample(skill: Skill, count: number, random: RandomGenerator): Question[];
  allows(sum: Sum): boolean;
}

export function syllabusFor(settings: Settings): Syllabus {
  const { operators, tables } = settings;
  const kinds = kindsAllowed(settings.regrouping);
  const pools = new Map(
    SKILLS.filter(
      ({ operator, level, kind }) =>
        operators.includes(operator) && level === (settings.level ?? level) && kinds.includes(kind),
    ).map((skill) => [skill, questionPool({ ...skill, kinds: [skill.kind], tables })]),
  );
  const skills = [...pools].filter(([, pool]) => pool.size > 0).map(([skill]) => skill);

  return {
    operators,
    skills,
    sample(skill, count, random) {
      const pool = pools.get(skill);
      return pool ? shuffle(drawDifferent(pool, Math.min(count, pool.size), random), random) : [];
    },
    allows(sum) {
      const isInTables = tables?.includes(sum.right) ?? (sum.right >= 2 && sum.right <= 9);
      return skills.includes(skillOf(sum)) && (sum.operator !== "*" || isInTables);
    },
  };
}
