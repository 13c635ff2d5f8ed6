import type { Tally } from "../practice/rating.ts";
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

/** Counts every answer by day and by operator, in one pass. */
export function totalsOf(attempts: readonly SavedAttempt[]): {
  days: readonly DayTotals[];
  of(operator: Operator): Tally;
} {
  const [sums, differences, products] = [noTally(), noTally(), noTally()];
  const of = (operator: Operator): typeof sums =>
    operator === "+" ? sums : operator === "-" ? differences : products;
  const days: DayTotals[] = [];
  let today: DayTotals | undefined;

  for (const attempt of attempts) {
    if (today?.day !== attempt.day) {
      today = { day: attempt.day, asked: 0, correct: 0, levels: 0 };
      days.push(today);
    }
    const mark = isRight(attempt) ? 1 : 0;
    const tally = of(attempt.operator);
    tally.asked += 1;
    tally.correct += mark;
    today.asked += 1;
    today.correct += mark;
    today.levels += levelOf(attempt);
  }
  return { days, of };
}

function noTally(): { asked: number; correct: number } {
  return { asked: 0, correct: 0 };
}
