import { type Evidence, NO_EVIDENCE, weigh } from "../mistakes/evidence.ts";
import { type Attempt, OPERATORS } from "../questions/question.ts";
import { FactRatings } from "./fact-ratings.ts";
import { SkillRatings } from "./skill-ratings.ts";

/** How many of the latest answers count, for each operator. A fact remembers them all. */
const MEMORY = { skills: 200, habits: 60 };

/** All that is believed about a pupil. None of it is stored: it follows from their answers. */
export interface Learner {
  readonly skills: SkillRatings;
  readonly facts: FactRatings;
  readonly evidence: readonly Evidence[];
  learn(attempt: Attempt): void;
}

export function learnerFrom(history: readonly Attempt[], start = NO_EVIDENCE): Learner {
  const [skills, facts] = [new SkillRatings(), new FactRatings()];
  history.forEach(facts.learn, facts);
  latestOfEach(MEMORY.skills, history).forEach(skills.learn, skills);
  let evidence = latestOfEach(MEMORY.habits, history).reduce(weigh, start);

  return {
    skills,
    facts,
    get evidence() {
      return evidence;
    },
    learn(attempt) {
      skills.learn(attempt);
      facts.learn(attempt);
      evidence = weigh(evidence, attempt);
    },
  };
}

/** Counted by operator, so that a month of times tables forgets nothing about subtraction. */
function latestOfEach(count: number, history: readonly Attempt[]): Attempt[] {
  const room = { "+": count, "-": count, "*": count };
  const latest: Attempt[] = [];
  for (
    let index = history.length - 1;
    index >= 0 && latest.length < count * OPERATORS.length;
    index--
  ) {
    const attempt = history[index];
    if (attempt && room[attempt.operator]-- > 0) latest.push(attempt);
  }
  return latest.reverse();
}
