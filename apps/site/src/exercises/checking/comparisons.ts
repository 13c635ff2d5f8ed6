import { createGenerator, type RandomGenerator } from "@reckoner/randomness";
import { formatCount, plural } from "@reckoner/values";
import type { Arguments, Check, Mismatch } from "./exercise.ts";
import { isSame, show } from "./show.ts";

/** A fair count strays this many standard deviations less than once in a hundred million times. */
const TOO_FAR = 6;
const CALLS_FOR_A_RULE = 200;

/** Cases that are the same on every run, shortest first, so that a failure shows a small one. */
export function generated<Args extends Arguments>(
  count: number,
  make: (random: RandomGenerator) => Args,
): Args[] {
  const random = createGenerator(1);
  const cases = Array.from({ length: count }, () => make(random));
  return cases.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
}

/** The kinds of check, each of which holds the learner's function against ours. */
export interface Comparisons<Args extends Arguments> {
  /** It returns what ours does. */
  same(
    title: string,
    cases: readonly Args[],
    advise?: (got: unknown, ...args: Args) => string | undefined,
  ): Check;
  /** Every result keeps a rule. For one that does not, `rule` says what was expected. */
  keeps(
    title: string,
    cases: readonly Args[],
    rule: (got: unknown, ...args: Args) => string | undefined,
  ): Check;
  /** Over many calls, each outcome comes up about as often as it does with ours. */
  asOften(title: string, tallies: readonly Tally<Args>[]): Check;
}

interface Tally<Args> {
  readonly args: Args;
  readonly calls: number;
  /** What to count, in words. By default it is the whole result. Keep the outcomes few. */
  readonly outcome?: (got: unknown) => string;
  readonly advice?: string;
}

export function comparedWith<Args extends Arguments>(
  ours: (...args: Args) => unknown,
): Comparisons<Args> {
  return {
    same: (title, cases, advise) =>
      firstMismatch(title, cases, async (args, attempt) => {
        const [got] = await attempt(args, 1);
        const expected = ours(...args);
        if (isSame(expected, got)) return undefined;
        const advice = commonAdvice(got) ?? advise?.(got, ...args);
        return { args, expected: show(expected), got: show(got), advice };
      }),

    keeps: (title, cases, rule) =>
      firstMismatch(title, cases, async (args, attempt) => {
        for (const got of await attempt(args, CALLS_FOR_A_RULE)) {
          const expected = rule(got, ...args);
          if (expected) return { args, expected, got: show(got), advice: commonAdvice(got) };
        }
        return undefined;
      }),

    asOften: (title, tallies) =>
      firstMismatch(title, tallies, async (tally, attempt) => {
        const expected = Array.from({ length: tally.calls }, () => ours(...tally.args));
        return oddestCount(tally, expected, await attempt(tally.args, tally.calls));
      }),
  };
}

function firstMismatch<Case>(
  title: string,
  cases: readonly Case[],
  tryCase: (one: Case, ...attempt: Parameters<Check["run"]>) => Promise<Mismatch | undefined>,
): Check {
  return {
    title,
    async run(attempt): Promise<Mismatch | undefined> {
      for (const one of cases) {
        const mismatch = await tryCase(one, attempt);
        if (mismatch !== undefined) return mismatch;
      }
      return undefined;
    },
  };
}

/** The outcome whose two counts are furthest apart, if chance cannot explain the gap. */
function oddestCount(
  { args, calls, outcome = (got) => show(got), advice }: Tally<Arguments>,
  ourResults: readonly unknown[],
  theirResults: readonly unknown[],
): Mismatch | undefined {
  const [ours, theirs] = [ourResults, theirResults].map((results) => {
    const counts = new Map<string, number>();
    for (const name of results.map(outcome)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  });
  const [oddest] = [...new Set([...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])])]
    .map((name) => ({ name, expected: ours?.get(name) ?? 0, got: theirs?.get(name) ?? 0 }))
    .map((count) => ({ ...count, gap: deviations(count.expected, count.got) }))
    .filter(({ gap }) => gap > TOO_FAR)
    .sort((a, b) => Number(b.got === 0) - Number(a.got === 0) || b.gap - a.gap);
  if (oddest === undefined) return undefined;

  const roughly = Number(oddest.expected.toPrecision(2));
  const often = roughly === 0 ? "never" : `about ${plural(roughly, "time")}`;
  return {
    args,
    expected: `${oddest.name} ${often} in ${formatCount(calls)} calls`,
    got: `${oddest.name} ${oddest.got === 0 ? "never" : plural(oddest.got, "time")}`,
    advice,
  };
}

/** If two counts have one cause, each of their events is as likely to be in either. */
function deviations(one: number, other: number): number {
  return Math.abs(one - other) / Math.sqrt(one + other);
}

function commonAdvice(got: unknown): string | undefined {
  if (got === undefined) return "Nothing came back. Does every path end in a `return`?";
  if (Number.isNaN(got)) return "`NaN` comes from arithmetic on something that is not a number.";
  return undefined;
}
