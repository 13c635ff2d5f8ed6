import type { Result } from "@reckoner/values";

export type Arguments = readonly unknown[];

/** Calls the learner's function so many times with the same arguments, and gives each result. */
export type Attempt = (args: Arguments, times: number) => Promise<readonly unknown[]>;

/** One call on which the learner's function and ours part ways. */
export interface Mismatch {
  readonly args: Arguments;
  readonly expected: string;
  readonly got: string;
  /** What usually causes it. Backticks mark code. */
  readonly advice?: string | undefined;
}

export interface Check {
  readonly title: string;
  run(attempt: Attempt): Promise<Mismatch | undefined>;
}

/** An argument as it is typed into the form that calls our function. */
export interface Parameter<Value> {
  readonly name: string;
  readonly example: string;
  readonly hint?: string;
  readonly choices?: readonly string[];
  readonly inputMode?: "numeric";
  parse(text: string): Result<Value>;
}

/** What an exercise's `checks.ts` exports. */
export interface Exercise<Args extends Arguments = Arguments> {
  /** The function that the learner writes. */
  readonly name: string;
  readonly parameters: { readonly [Index in keyof Args]: Parameter<Args[Index]> };
  /** The package's own function, with the learner's parameters. */
  ours(...args: Args): unknown;
  readonly isRandom?: boolean;
  readonly checks: readonly Check[];
}
