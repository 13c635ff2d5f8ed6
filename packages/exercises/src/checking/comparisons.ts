import { createGenerator, type RandomGenerator } from "@reckoner/randomness";
import { formatCount, plural, printable } from "@reckoner/values";
import type { Arguments } from "./exercise.ts";
import { isSame, revived, show, showCall } from "./show.ts";
import { type Check, callsTo, nextSeed, type Trial, Wrong } from "./trial.ts";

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

export interface Mismatch {
  readonly expected: string;
  readonly got: string;
  /** Only if the results show that very mistake. */
  readonly advice?: string | undefined;
  /** Which of the calls shows it. By default, the first. */
  readonly at?: number;
}

/** Many calls with the same arguments. */
export interface Sample<Args> {
  readonly args: Args;
  readonly times: number;
}

interface Tally<Args> extends Sample<Args> {
  /** What to count, in words. By default it is the whole result. Keep the outcomes few. */
  readonly outcome?: (got: unknown) => string;
  readonly advise?: Advise<Args, readonly unknown[]>;
}

type Advise<Args, Got = unknown> = (got: Got, args: Args) => string | undefined;
type Show = (value: unknown) => string;

/** The kinds of check of a function. */
export interface Comparisons<Args extends Arguments> {
  /** It returns what ours does, with numbers no more than `slack` out. */
  same(title: string, cases: readonly Args[], advise?: Advise<Args>, slack?: number): Check;
  /** Every result keeps a rule. For one that does not, `rule` says what was expected. */
  keeps(title: string, cases: readonly Args[], rule: Advise<Args>, advise?: Advise<Args>): Check;
  /** Over many calls, each outcome comes up about as often as it does with ours. */
  asOften(title: string, tallies: readonly Tally<Args>[]): Check;
  /** Anything else that takes many calls to see. */
  over<Each extends Sample<Args>>(
    title: string,
    samples: readonly Each[],
    judge: (results: readonly unknown[], sample: Each, show: Show) => Mismatch | undefined,
  ): Check;
}

/** `resultOf` is for a function that may print its result, or give it in more than one form. */
export function comparedWith<Args extends Arguments>(
  name: string,
  ours: (...args: Args) => unknown,
  resultOf: (returned: unknown, printed: string) => unknown = (returned) => returned,
): Comparisons<Args> {
  const each = (cases: readonly Args[], times: number): Sample<Args>[] =>
    cases.map((args) => ({ args, times }));
  const over: Comparisons<Args>["over"] = (title, samples, judge) => ({
    title,
    run: (trial) => callAll(trial, name, samples, resultOf, judge),
  });

  return {
    over,
    same: (title, cases, advise, slack) =>
      over(title, each(cases, 1), ([got], { args }, show) => {
        const expected = ours(...args);
        if (isSame(expected, got, slack)) return undefined;
        return {
          expected: show(expected),
          got: show(got),
          advice: commonAdvice(got, expected) ?? advise?.(got, args),
        };
      }),
    keeps: (title, cases, rule, advise) =>
      over(title, each(cases, CALLS_FOR_A_RULE), (results, { args }, show) => {
        const at = results.findIndex((got) => rule(got, args));
        if (at < 0) return undefined;
        const got = results[at];
        return {
          expected: rule(got, args) ?? "",
          got: show(got),
          advice: commonAdvice(got) ?? advise?.(got, args),
          at,
        };
      }),
    asOften: (title, tallies) =>
      over(title, tallies, (results, tally) =>
        oddestCount(
          tally,
          Array.from(results, () => ours(...tally.args)),
          results,
        ),
      ),
  };
}

/** Advice from wrong methods. It is given only if exactly one of them gives the very result. */
export function slips<Args extends Arguments>(
  ...methods: readonly (readonly [method: (...args: Args) => unknown, advice: string])[]
): Advise<Args> {
  return (got, args) => {
    const fitting = methods.filter(([method]) => isSame(method(...args), got));
    return fitting.length === 1 ? fitting[0]?.[1] : undefined;
  };
}

/** Makes every call in one run, and fails on the first sample that is wrong or that stops it. */
async function callAll<Each extends Sample<Arguments>>(
  trial: Trial,
  name: string,
  samples: readonly Each[],
  resultOf: (returned: unknown, printed: string) => unknown,
  judge: (results: readonly unknown[], sample: Each, show: Show) => Mismatch | undefined,
): Promise<void> {
  const seed = nextSeed(trial);
  const list = samples.map(({ args, times }) => ({ args, times }));
  const program = trial.run({ seed, calls: callsTo(name, list) });
  const { values, printed = [], error, state } = await program.next().finally(() => program.stop());
  if (values === undefined) throw new Wrong({ error, transcript: [] });

  let done = 0;
  for (const [index, sample] of samples.entries()) {
    const results = values
      .slice(done, done + sample.times)
      .map((value, at) => resultOf(revived(value), printed[done + at] ?? ""));
    const unfinished = {
      error,
      at: results.length,
      ...(!error && {
        expected: "it to return",
        got: state === "reading" ? "It asked for input." : "It ended the program.",
      }),
    };
    const found =
      results.length < sample.times
        ? unfinished
        : judge(results, sample, (value) => show(value, trial.language));
    if (found !== undefined) {
      const { at = 0, ...fault } = found;
      const calls = callsTo(name, [...list.slice(0, index), { args: sample.args, times: at + 1 }]);
      const lines = printed[done + at]?.match(/.+/g) ?? [];
      throw new Wrong({
        ...fault,
        call: showCall(name, sample.args, trial.language),
        transcript: lines.map((line) => ({ printed: printable(line) })),
        replay: { seed, calls, inputs: [] },
      });
    }
    done += sample.times;
  }
}

/** The outcome whose two counts are furthest apart, if chance cannot explain the gap. */
function oddestCount<Args>(
  { args, times, outcome = (got) => `the result ${show(got)}`, advise }: Tally<Args>,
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
  const often = roughly === 0 ? "never to come up" : `to come up about ${plural(roughly, "time")}`;
  return {
    expected: `${oddest.name} ${often} in ${formatCount(times)} calls`,
    got: oddest.got === 0 ? "It never came up." : `It came up ${plural(oddest.got, "time")}.`,
    advice: advise?.(theirResults, args),
  };
}

/** If two counts have one cause, each of their events is as likely to be in either. */
function deviations(one: number, other: number): number {
  return Math.abs(one - other) / Math.sqrt(one + other);
}

function commonAdvice(got: unknown, expected?: unknown): string | undefined {
  if (got === undefined || got === null)
    return "Nothing came back. Does every path end in a `return`?";
  if (Number.isNaN(got)) return "`NaN` comes from arithmetic on something that is not a number.";
  if (typeof got === "string" && Number(got) === expected)
    return "That is text. Return the number itself.";
  return undefined;
}
