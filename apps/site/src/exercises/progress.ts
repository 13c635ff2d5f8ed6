import { type Result, refuse } from "@reckoner/values";
import * as v from "valibot";
import { shapedLike } from "../kit/storage/shape.ts";
import type { StoredFormat } from "../kit/storage/stored.ts";
/** In characters. */
export const LONGEST_CODE = 50_000;
/** In bytes. */
export const LARGEST_BACKUP = 5 * 1024 * 1024;

const FILE_FORMAT = "reckoner-exercises";

/** How far a learner has got with one exercise. */
export interface Work {
  /** There is none until the starter is changed. */
  readonly draft?: string | undefined;
  readonly solved: boolean;
  /** How many have been shown. */
  readonly hints: number;
}

/** By the exercise's id. */
export type Progress = Readonly<Record<string, Work>>;

const WORK = v.object({
  draft: v.optional(v.string()),
  solved: v.boolean(),
  hints: v.pipe(v.number(), v.integer(), v.minValue(0)),
});
const BACKUP = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FILE_FORMAT),
    version: v.number(),
    exercises: v.optional(v.unknown()),
  }),
);

export const PROGRESS: StoredFormat<Progress> = {
  key: "exercises/progress",
  version: 1,
  initial: {},
  parse: shapedLike(
    v.record(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/)), WORK),
    "The record of the exercises is damaged.",
  ),
};

export function workOn(progress: Progress, id: string): Work {
  return (Object.hasOwn(progress, id) && progress[id]) || { solved: false, hints: 0 };
}

export function withWork(progress: Progress, id: string, change: Partial<Work>): Progress {
  return { ...progress, [id]: { ...workOn(progress, id), ...change } };
}

export function backupOf(progress: Progress): string {
  const file = { format: FILE_FORMAT, version: PROGRESS.version, exercises: progress };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

export function parseBackup(text: string): Result<Progress> {
  const { success, output: file } = v.safeParse(BACKUP, text);
  if (!success) {
    return refuse("not-a-backup", "That is not a file of exercises downloaded from this page.");
  }
  if (file.version > PROGRESS.version) {
    return refuse("newer-version", "That file is from a newer version. Reload to update.");
  }
  return PROGRESS.parse(file.exercises, file.version);
}

/** Nothing is lost by restoring: a draft here that differs from the file's is kept beneath it. */
export function restored(progress: Progress, backup: Progress): Progress {
  return Object.entries(backup).reduce((merged, [id, saved]) => {
    const here = workOn(merged, id);
    return withWork(merged, id, {
      draft: mergedDraft(saved.draft, here.draft),
      solved: saved.solved || here.solved,
      hints: Math.max(saved.hints, here.hints),
    });
  }, progress);
}

function mergedDraft(saved: string | undefined, here: string | undefined): string | undefined {
  if (saved === undefined || here === undefined || saved === here) return saved ?? here;
  const opening = `${saved}\n// What was here before the file was restored:\n`;
  return here.startsWith(opening) ? here : opening + here.replace(/^/gm, "// ");
}
