// What the page keeps in the browser. Each key and shape is kept for ever.
import { fileNameFor, GUEST } from "@reckoner/arithmetic/internal";
import { accept, type Result, refuse } from "@reckoner/values";
import { type BrowserFile, browserFile } from "../kit/storage/browser-file.ts";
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

const DAMAGED: Result<never> = refuse("damaged", "It is not as this page left it.");

export const PUPILS: StoredFormat<SavedPupils> = {
  key: "arithmetic/pupils",
  version: 1,
  initial: { names: [GUEST], current: GUEST },
  parse(data) {
    const { names, current } = Object(data);
    return isTexts(names) && names.includes(current) ? accept({ names, current }) : DAMAGED;
  },
};

export const KNOCKOUT: StoredFormat<SavedKnockout> = {
  key: "arithmetic/knockout",
  version: 1,
  initial: { players: ["Aisha", "Ben", "Chen", "Devi"], seed: 7, answers: [] },
  parse(data) {
    const { players, seed, answers } = Object(data);
    const isClass =
      isTexts(players) && players.length > 1 && new Set(players).size === players.length;
    return isClass && isWholeNumbers([seed]) && seed >= 0 && isWholeNumbers(answers)
      ? accept({ players, seed, answers })
      : DAMAGED;
  },
};

export const RESULT_CODES: StoredFormat<string> = {
  key: "arithmetic/result-codes",
  version: 1,
  initial: "",
  parse: (data) => (typeof data === "string" ? accept(data) : DAMAGED),
};

/** One for each exercise, so that opening this week's link loses nothing of last week's. */
export function exerciseFormat(exercise: string): StoredFormat<SavedExercise> {
  return {
    key: `arithmetic/exercise/${exercise}`,
    version: 1,
    initial: { name: "", answers: [] },
    parse(data) {
      const { name, answers } = Object(data);
      return typeof name === "string" && isWholeNumbers(answers)
        ? accept({ name, answers })
        : DAMAGED;
    },
  };
}

/** The same text that the command keeps on disk. */
export function profileFile(name: string): BrowserFile {
  return browserFile(profileKey(name));
}

export function profileKey(name: string): string {
  return `arithmetic/${fileNameFor(name)}`;
}

function isTexts(data: unknown): data is string[] {
  return Array.isArray(data) && data.every((item) => typeof item === "string");
}

function isWholeNumbers(data: unknown): data is number[] {
  return Array.isArray(data) && data.every(Number.isSafeInteger);
}
