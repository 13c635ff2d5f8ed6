// What the page keeps in the browser. Each key and shape is kept for ever.
import { fileNameFor, GUEST } from "@reckoner/arithmetic/text";
import * as v from "valibot";
import { type BrowserFile, browserFile } from "../kit/storage/browser-file.ts";
import { shapedLike } from "../kit/storage/shape.ts";
import type { StoredFormat } from "../kit/storage/stored.ts";

export interface SavedPupils {
  readonly names: readonly string[];
  readonly current: string;
}

/** A game is its seed and its answers, so to undo is to drop the last of them. */
export interface SavedKnockout {
  readonly players: readonly string[];
  readonly seed: number;
  readonly answers: readonly number[];
}

interface SavedExercise {
  /** Blank until the pupil has begun. */
  readonly name: string;
  readonly answers: readonly number[];
}

const NAMES = v.array(v.string());
const WHOLE_NUMBER = v.pipe(v.number(), v.safeInteger());
const ANSWERS = v.array(WHOLE_NUMBER);

export const PUPILS: StoredFormat<SavedPupils> = {
  key: "arithmetic/pupils",
  version: 1,
  initial: { names: [GUEST], current: GUEST },
  parse: shapedLike(
    v.pipe(
      v.object({ names: NAMES, current: v.string() }),
      v.check(({ names, current }) => names.includes(current)),
    ),
  ),
};

export const KNOCKOUT: StoredFormat<SavedKnockout> = {
  key: "arithmetic/knockout",
  version: 1,
  initial: { players: ["Aisha", "Ben", "Chen", "Devi"], seed: 7, answers: [] },
  parse: shapedLike(
    v.object({
      players: v.pipe(
        NAMES,
        v.minLength(2),
        v.check((names) => new Set(names).size === names.length),
      ),
      seed: v.pipe(WHOLE_NUMBER, v.minValue(0)),
      answers: ANSWERS,
    }),
  ),
};

export const RESULT_CODES: StoredFormat<string> = {
  key: "arithmetic/result-codes",
  version: 1,
  initial: "",
  parse: shapedLike(v.string()),
};

/** One for each exercise, so that opening this week's link loses nothing of last week's. */
export function exerciseFormat(exercise: string): StoredFormat<SavedExercise> {
  return {
    key: `arithmetic/exercise/${exercise}`,
    version: 1,
    initial: { name: "", answers: [] },
    parse: shapedLike(v.object({ name: v.string(), answers: ANSWERS })),
  };
}

/** The same text that the command keeps on disk. */
export function profileFile(name: string): BrowserFile {
  return browserFile(profileKey(name));
}

export function profileKey(name: string): string {
  return `arithmetic/${fileNameFor(name)}`;
}
