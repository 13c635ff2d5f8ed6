import { LANGUAGES, type LanguageId } from "@reckoner/exercises/text";
import { accept, type Result, refuse } from "@reckoner/values";
import * as v from "valibot";
import { shapedLike } from "../kit/storage/shape.ts";
import type { StoredFormat } from "../kit/storage/stored.ts";
import type { Source } from "./running/run.ts";

/** In characters. */
export const LONGEST_CODE = 50_000;
/** In bytes. */
export const LARGEST_BACKUP = 50 * 1024 * 1024;

const FILE_FORMAT = "reckoner-exercises";

/** How far a learner has got with one exercise. */
export interface Work {
  /** A language has none until its starter is changed. */
  readonly drafts: Readonly<Partial<Record<LanguageId, string>>>;
  /** Code that was replaced, the latest first. */
  readonly setAside: readonly Source[];
  readonly solved: boolean;
  /** How many have been shown. */
  readonly hints: number;
}

/** By the exercise's id. */
export type Progress = Readonly<Record<string, Work>>;

const DAMAGED = "The record of the exercises is damaged.";
const ID = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/));
const LANGUAGE_ID = v.picklist(Object.values(LANGUAGES).map(({ id }) => id));
const MARKS = { solved: v.boolean(), hints: v.pipe(v.number(), v.integer(), v.minValue(0)) };

const parseVersion1 = shapedLike(
  v.record(ID, v.object({ draft: v.optional(v.string()), ...MARKS })),
  DAMAGED,
);
const parseVersion2 = shapedLike(
  v.record(
    ID,
    v.object({
      drafts: v.record(LANGUAGE_ID, v.optional(v.string())),
      setAside: v.array(v.object({ language: LANGUAGE_ID, code: v.string() })),
      ...MARKS,
    }),
  ),
  DAMAGED,
);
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
  version: 2,
  initial: {},
  parse(data, version) {
    if (version > 1) return parseVersion2(data);
    const old = parseVersion1(data);
    if (!old.ok) return old;
    const works = Object.entries(old.value).map(([id, { draft, ...marks }]) => [
      id,
      { drafts: { typescript: draft }, setAside: [], ...marks },
    ]);
    return accept(Object.fromEntries(works));
  },
};

/** Python is downloaded only for those who choose it. */
export const LANGUAGE: StoredFormat<LanguageId> = {
  key: "exercises/language",
  version: 1,
  initial: "typescript",
  parse: shapedLike(LANGUAGE_ID),
};

/** A piece to read is ticked off as an exercise is. */
export function pieceId(piece: string): string {
  return `read-${piece}`;
}

export function workOn(progress: Progress, id: string): Work {
  return (
    (Object.hasOwn(progress, id) && progress[id]) || {
      drafts: {},
      setAside: [],
      solved: false,
      hints: 0,
    }
  );
}

export function withWork(
  progress: Progress,
  id: string,
  change: (work: Work) => Partial<Work>,
): Progress {
  const work = workOn(progress, id);
  return { ...progress, [id]: { ...work, ...change(work) } };
}

/** Puts other code in a language's editor, or its starter, and sets aside what was there. */
export function replacing(work: Work, language: LanguageId, code: string | undefined): Work {
  const draft = work.drafts[language];
  const others = work.setAside.filter(
    (each) => each.language !== language || ![code, draft].includes(each.code),
  );
  const setAside =
    draft === undefined || draft === code ? others : [{ language, code: draft }, ...others];
  return { ...work, drafts: { ...work.drafts, [language]: code }, setAside };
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

/** Nothing is lost by restoring: a draft here that differs from the file's is set aside. */
export function restored(progress: Progress, backup: Progress): Progress {
  return Object.entries(backup).reduce(
    (all, [id, saved]) => withWork(all, id, (here) => merged(here, saved)),
    progress,
  );
}

function merged(here: Work, saved: Work): Work {
  const isNew = ({ language, code }: Source): boolean =>
    !here.setAside.some((each) => each.language === language && each.code === code);
  let work: Work = {
    ...here,
    setAside: [...here.setAside, ...saved.setAside.filter(isNew)],
    solved: saved.solved || here.solved,
    hints: Math.max(saved.hints, here.hints),
  };
  for (const { id } of Object.values(LANGUAGES)) {
    if (saved.drafts[id] !== undefined) work = replacing(work, id, saved.drafts[id]);
  }
  return work;
}
