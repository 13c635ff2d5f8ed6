import { orThrow, type Result } from "@reckoner/values";
import type { LanguageId } from "../languages/language.ts";
import type { Calls } from "../running/port.ts";
import { type Check, callsTo } from "./trial.ts";

export type Arguments = readonly unknown[];

/** An argument as it is typed into the form that calls our function. */
export interface Parameter<Value> {
  readonly name: string;
  readonly example: string;
  readonly hint?: string;
  readonly choices?: readonly string[];
  readonly inputMode?: "numeric";
  parse(text: string): Result<Value>;
}

/** Our own function with the learner's parameters, to call with anything. */
export interface Model<Args extends Arguments = Arguments> {
  readonly parameters: { readonly [Index in keyof Args]: Parameter<Args[Index]> };
  ours(...args: Args): unknown;
  readonly isRandom?: boolean;
}

/** A call to show the function at work. A whole program has none. */
export function exampleCall({ name, model, example = [] }: Exercise): Calls | undefined {
  const args = model?.parameters.map(({ parse, example }) => orThrow(parse(example))) ?? example;
  return name === undefined ? undefined : callsTo(name, [{ args, times: 1 }]);
}

/** One way to be right. */
export interface Reading {
  /** Said beside the marks, where an exercise has several. */
  readonly note?: string;
  readonly checks: readonly Check[];
}

export interface Exercise<Args extends Arguments = Arguments> {
  /** Its folder's name, its address and its key in saved work, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** What it gives practice in. */
  readonly practises: string;
  /** In Markdown. */
  readonly task: string;
  readonly starters: Readonly<Record<LanguageId, string>>;
  /** From a nudge to nearly the answer. Backticks mark code. */
  readonly hints: readonly (string | Readonly<Record<LanguageId, string>>)[];
  /** The function to write. A whole program has none. */
  readonly name?: string;
  readonly model?: Model<Args>;
  /** What to call the function with, where there is no model to give an example. */
  readonly example?: Arguments;
  /** The functions of the tool's package that are shown as our answer, and how they differ. */
  readonly ours: { readonly functions: readonly string[]; readonly about: string };
  /** An answer is marked by the one that suits it best. Their checks have the same titles. */
  readonly readings: readonly [Reading, ...Reading[]];
}
