import { type Evidence, isPattern } from "../mistakes/evidence.ts";
import type { MistakeId } from "../mistakes/mistake.ts";
import { learnerFrom } from "../practice/learner.ts";
import type { Ratings, Tally } from "../practice/ratings.ts";
import { levelOf, SKILLS } from "../practice/skills.ts";
import type { Profile, SavedAttempt, SprintScore } from "../profiles/format.ts";
import {
  type Attempt,
  isRight,
  OPERATORS,
  type Operator,
  type Question,
} from "../questions/question.ts";
import type { RegroupingKind } from "../questions/regrouping.ts";

/** A habit that several wrong answers show. */
export interface Pattern {
  readonly id: MistakeId;
  readonly habit: string;
  /** The answers that showed it, out of the `chances` that it had to show since it first did. */
  readonly matches: number;
  readonly chances: number;
  readonly examples: readonly Attempt[];
}

export interface FactReport extends Question, Tally {
  readonly status: "known" | "learning" | "weak";
  /** Of a right answer next time, from 0 to 1. */
  readonly chance: number;
}

export interface SkillReport extends Tally {
  readonly operator: Operator;
  readonly level: number;
  readonly regrouping: RegroupingKind;
  readonly chance: number;
}

export interface OperatorReport extends Tally {
  readonly operator: Operator;
  /** The highest at which the pupil is usually right, or 0 if there is none yet. */
  readonly level: number;
}

export interface DayReport extends Tally {
  readonly date: string;
  /** The mean level of the day's questions. Practice holds the share right steady, so this is what rises. */
  readonly level: number;
}

/** Lists leave out whatever has never been asked. */
export interface PupilReport extends Tally {
  readonly name: string;
  readonly operators: readonly OperatorReport[];
  readonly patterns: readonly Pattern[];
  /** Weakest first. */
  readonly weakFacts: readonly FactReport[];
  readonly facts: readonly FactReport[];
  readonly skills: readonly SkillReport[];
  readonly days: readonly DayReport[];
  readonly personalBests: readonly SprintScore[];
}

/** Chances of a right answer. */
const WEAK_BELOW = 0.6;
const KNOWN_FROM = 0.8;
const USUALLY_RIGHT = 0.7;

export function reportOnPupil({ name, attempts, sprints }: Profile): PupilReport {
  const { ratings, evidence } = learnerFrom(attempts);
  const [facts, skills] = [factsIn(ratings), skillsIn(ratings)];
  return {
    name,
    ...totalOf(skills),
    operators: OPERATORS.map((operator) => operatorIn(skills, operator)).filter(
      ({ asked }) => asked > 0,
    ),
    patterns: patternsIn(evidence),
    weakFacts: facts
      .filter(({ status }) => status === "weak")
      .sort((one, other) => one.chance - other.chance),
    facts,
    skills,
    days: daysOf(attempts),
    personalBests: bestOfEach(sprints),
  };
}

export function patternsIn(cases: readonly Evidence[]): Pattern[] {
  return cases.filter(isPattern).map(({ mistake: { id, habit }, matches, chances, examples }) => ({
    id,
    habit,
    matches,
    chances,
    examples: examples.map(({ left, operator, right, answer, given }) => ({
      left,
      operator,
      right,
      answer,
      given,
    })),
  }));
}

function factsIn(ratings: Ratings): FactReport[] {
  return ratings.facts().map(({ question, asked, correct, chance }) => {
    const status = chance < WEAK_BELOW ? "weak" : chance < KNOWN_FROM ? "learning" : "known";
    return { ...question, asked, correct, status, chance: toHundredths(chance) };
  });
}

function skillsIn(ratings: Ratings): SkillReport[] {
  return SKILLS.filter((skill) => ratings.tallyOf(skill).asked > 0).map((skill) => ({
    operator: skill.operator,
    level: skill.level,
    regrouping: skill.kind,
    ...ratings.tallyOf(skill),
    chance: toHundredths(ratings.chanceAt(skill)),
  }));
}

function operatorIn(skills: readonly SkillReport[], operator: Operator): OperatorReport {
  const own = skills.filter((skill) => skill.operator === operator);
  const managed = own.filter(({ correct, chance }) => correct > 0 && chance >= USUALLY_RIGHT);
  return { operator, level: Math.max(0, ...managed.map(({ level }) => level)), ...totalOf(own) };
}

function daysOf(attempts: readonly SavedAttempt[]): DayReport[] {
  const days: { date: string; asked: number; correct: number; levels: number }[] = [];
  for (const attempt of attempts) {
    let day = days.at(-1);
    if (day === undefined || !attempt.at.startsWith(day.date)) {
      day = { date: attempt.at.slice(0, 10), asked: 0, correct: 0, levels: 0 };
      days.push(day);
    }
    day.asked += 1;
    day.correct += isRight(attempt) ? 1 : 0;
    day.levels += levelOf(attempt);
  }
  return days.map(({ levels, ...day }) => ({ ...day, level: toHundredths(levels / day.asked) }));
}

function bestOfEach(sprints: readonly SprintScore[]): SprintScore[] {
  const bests = new Map<string, SprintScore>();
  for (const sprint of sprints) {
    if (sprint.score > (bests.get(sprint.challenge)?.score ?? 0))
      bests.set(sprint.challenge, sprint);
  }
  return [...bests.values()];
}

function totalOf(tallies: readonly Tally[]): Tally {
  return {
    asked: tallies.reduce((total, { asked }) => total + asked, 0),
    correct: tallies.reduce((total, { correct }) => total + correct, 0),
  };
}

function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
