import { accept, type Result, refuse } from "@reckoner/values";
import type { StoredFormat } from "../kit/storage/stored.ts";
import { isPlainObject } from "./checking/show.ts";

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

export const PROGRESS: StoredFormat<Progress> = {
  key: "exercises/progress",
  version: 1,
  initial: {},
  parse: parseProgress,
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
  const file = jsonIn(text);
  if (!isPlainObject(file) || file.format !== FILE_FORMAT || typeof file.version !== "number") {
    return refuse("not-a-backup", "That is not a file of exercises downloaded from this page.");
  }
  if (file.version > PROGRESS.version) {
    return refuse("newer-version", "That file is from a newer version. Reload to update.");
  }
  return parseProgress(file.exercises);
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

function parseProgress(data: unknown): Result<Progress> {
  const damaged = refuse("damaged", "The record of the exercises is damaged.");
  if (!isPlainObject(data)) return damaged;

  const works: [string, Work][] = [];
  for (const [id, work] of Object.entries(data)) {
    if (!/^[a-z][a-z\d-]*$/.test(id) || !isPlainObject(work)) return damaged;
    const { draft, solved, hints } = work;
    const isCount = typeof hints === "number" && Number.isInteger(hints) && hints >= 0;
    if (!isCount || typeof solved !== "boolean") return damaged;
    if (draft !== undefined && typeof draft !== "string") return damaged;
    works.push([id, { draft, solved, hints }]);
  }
  return accept(Object.fromEntries(works));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
