import { levelOf } from "../practice/skills.ts";
import type { SavedAttempt } from "../profiles/entries.ts";
import { isRight, type Operator } from "../questions/question.ts";

interface DayTotals {
  day: number;
  asked: number;
  correct: number;
  /** The levels of its questions, added up. */
  levels: number;
}

interface Totals {
  readonly days: DayTotals[];
  readonly operators: Readonly<Record<Operator, { asked: number; correct: number }>>;
}

/** Counts every answer by day and by operator, in one pass. */
export function totalsOf(attempts: readonly SavedAttempt[]): Totals {
  return attempts.reduce(count, {
    days: [],
    operators: { "+": noTally(), "-": noTally(), "*": noTally() },
  });
}

function count(totals: Totals, attempt: SavedAttempt): Totals {
  let today = totals.days.at(-1);
  if (today?.day !== attempt.day) {
    today = { day: attempt.day, asked: 0, correct: 0, levels: 0 };
    totals.days.push(today);
  }
  const mark = isRight(attempt) ? 1 : 0;
  today.asked += 1;
  today.correct += mark;
  today.levels += levelOf(attempt);

  const { "+": sums, "-": differences, "*": products } = totals.operators;
  const { operator } = attempt;
  const tally = operator === "+" ? sums : operator === "-" ? differences : products;
  tally.asked += 1;
  tally.correct += mark;
  return totals;
}

function noTally(): { asked: number; correct: number } {
  return { asked: 0, correct: 0 };
}
