import type { RunError } from "../running/port.ts";
import { python } from "./python.ts";
import { typescript } from "./typescript.ts";

export type LanguageId = "python" | "typescript";

/** All that the exercises know of a language, apart from how a host runs it. */
export interface Language {
  readonly id: LanguageId;
  readonly name: string;
  /** A starter is given the first. */
  readonly extensions: readonly [string, ...string[]];
  /** What starts a comment. */
  readonly comment: string;
  /** A function's name as this language usually spells it, from `getRandomNumber`. */
  spell(name: string): string;
  /** How `true`, `false` and `null` are written. */
  literal(value: boolean | null): string;
  /** A dictionary's or an object's key. */
  key(name: string): string;
  /** In plain words, what to look for. */
  explain(error: RunError, code: string): string | undefined;
  /** Matches a comment or a string. */
  readonly prose: RegExp;
  /** Matches a dictionary, in code from which the prose has been taken. */
  readonly dictionary: RegExp;
}

export const LANGUAGES: Readonly<Record<LanguageId, Language>> = { python, typescript };
