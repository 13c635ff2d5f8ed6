// Choosing guesses so that a game ends in the way that a check wants to see.
import { formatPins, pinsFor } from "@reckoner/mastermind";
import { GUESSES, leaders, type Referee, scoresAfter, type Turn } from "./referee.ts";

export type Goal = (winners: readonly number[], breaker: number) => boolean;

/** These cannot be the code, and earn two pins at most, which leaves points to share out later. */
const TWO_COLOURS = GUESSES.filter((guess) => new Set(guess).size === 2);
const LONGEST_PLAN = 3;

/** Finds the code without guessing it, and then plays to the goal if it can still be reached. */
export async function playTowards(referee: Referee, goal: Goal): Promise<void> {
  await referee.guess("RRGG");
  while (referee.candidates.length > 1) await referee.guess(mostTelling(referee.candidates));
  const [code = ""] = referee.candidates;
  for (const guess of planFor(referee, code, goal)) await referee.guess(guess);
}

function mostTelling(candidates: readonly string[]): string {
  const worstCase = (guess: string): number => {
    const parts = Array.from({ length: 25 }, () => 0);
    for (const { white, black } of candidates.map((code) => pinsFor(code, guess))) {
      parts[5 * black + white] = (parts[5 * black + white] ?? 0) + 1;
    }
    return Math.max(...parts);
  };
  const worst = TWO_COLOURS.map(worstCase);
  return TWO_COLOURS[worst.indexOf(Math.min(...worst))] ?? "";
}

function planFor(
  { turns, names, scorings: [scoring = "shared"] }: Referee,
  code: string,
  goal: Goal,
): string[] {
  const misses = GUESSES.filter((guess) => guess !== code && new Set(guess).size > 1);
  const oneOfEach = [
    ...new Map(misses.map((guess) => [formatPins(pinsFor(code, guess)), guess])).values(),
  ];
  const reaches = (plan: readonly string[]): boolean => {
    const more = plan.map(
      (guess, index): Turn => ({
        guess,
        pins: pinsFor(code, guess),
        seat: (turns.length + index) % names.length,
      }),
    );
    return goal(
      leaders(scoresAfter([...turns, ...more], names.length, scoring)),
      more.at(-1)?.seat ?? 0,
    );
  };

  let plans = [[code]];
  for (let length = 0; length <= LONGEST_PLAN; length++) {
    const found = plans.find(reaches);
    if (found) return found;
    if (length < LONGEST_PLAN)
      plans = plans.flatMap((plan) => oneOfEach.map((guess) => [guess, ...plan]));
  }
  return [code];
}
