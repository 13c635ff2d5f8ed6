import type { TextFile } from "@reckoner/io";
import { decodeLines, failure, joinBytes, orThrow, toUtf8 } from "@reckoner/values";
import type { Checked, ProblemCode } from "../problems.ts";
import type { Attempt } from "../questions/question.ts";
import type { SprintOutcome } from "../sprint/sprint.ts";
import { entryLine, parseEntry, timestampOf } from "./entries.ts";
import { entryLines, headingLines, type Profile, parseHeading, parseProfile } from "./format.ts";
import { isSameName, parseName } from "./name.ts";

/** About a million answers. */
const LARGEST_FILE = 50_000_000;

/** One pupil's profile, ready to be added to. When a call resolves, its line is stored. */
export interface OpenProfile {
  /** As it was when it was opened. */
  readonly profile: Profile;
  /** Rejects with a `RangeError` for a question beyond level 5, or beyond the 12 times table. */
  saveAttempt(attempt: Attempt): Promise<void>;
  /** A sprint in which nothing was answered is not kept. */
  saveSprint(result: SprintOutcome): Promise<void>;
}

/** Nothing if there is none yet. A damaged one throws, so it is never written to. */
export async function readProfile(file: TextFile): Promise<Profile | undefined> {
  const text = await gather(file.read(), file.name);
  return text === "" ? undefined : orUnreadable(parseProfile(text), file.name);
}

/** Reads an exported profile, however an editor has saved it since. */
export async function readProfileFrom(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
): Promise<Profile> {
  return orUnreadable(parseProfile(await gather(toUtf8(chunks), fileName)), fileName);
}

/**
 * The file is made by the first answer. `clock` dates each entry: `() => new Date()`. Another
 * pupil's file is refused with the code `"name-taken"`.
 */
export async function openProfile(
  file: TextFile,
  typedName: string,
  clock: () => Date,
): Promise<OpenProfile> {
  const name = orThrow(parseName(typedName));
  const profile = (await readProfile(file)) ?? { name, attempts: [], sprints: [] };
  if (!isSameName(profile.name, name)) {
    const message = `${file.name} is the profile of ${profile.name}. Give ${name} a file of their own.`;
    throw failure<ProblemCode>({ code: "name-taken", message });
  }

  async function save(line: string): Promise<void> {
    requireReadable(line);
    await file.exclusive(async (locked) =>
      locked.append((await hasHeading(file)) ? [line] : [...headingLines(name), line]),
    );
  }

  return {
    profile,
    saveAttempt: (attempt) => save(entryLine({ ...attempt, ...timestampOf(clock()) })),
    async saveSprint({ asked, score, challenge }) {
      if (asked > 0) await save(entryLine({ score, challenge, ...timestampOf(clock()) }));
    },
  };
}

/**
 * Adds whatever the file lacks of another copy, and resolves to the number of entries added.
 *
 * Copies with no entry in common may be two children with one name. Unless `isSamePupil`, they
 * are refused with the code `"name-taken"`.
 */
export function importProfile(
  file: TextFile,
  incoming: Profile,
  isSamePupil = false,
): Promise<number> {
  return file.exclusive(async (locked) => {
    const existing = await readProfile(file);
    const [held, offered] = [existing ? entryLines(existing) : [], entryLines(incoming)];
    const fresh = without(offered, held);
    fresh.forEach(requireReadable);
    const name = orThrow(parseName(incoming.name));

    if (!isSamePupil && held.length > 0 && fresh.length > 0 && fresh.length === offered.length) {
      const message = `There is already a profile for ${name}, with no answers in common with this one.`;
      throw failure<ProblemCode>({ code: "name-taken", message });
    }
    if (existing === undefined) await locked.appendAll([...headingLines(name), ...fresh]);
    else if (fresh.length > 0) await locked.appendAll(fresh);
    return fresh.length;
  });
}

/** One line that could not be read back would shut the pupil out of all the others. */
function requireReadable(line: string): void {
  if (!parseEntry(line)) throw new RangeError(`A profile cannot hold ${JSON.stringify(line)}.`);
}

/** A line that comes twice and is held once is still wanted once. */
function without(lines: readonly string[], held: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of held) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}

async function hasHeading(file: TextFile): Promise<boolean> {
  for await (const start of file.read()) {
    orUnreadable(parseHeading(decodeLines(start)), file.name);
    return true;
  }
  return false;
}

async function gather(chunks: AsyncIterable<Uint8Array>, fileName: string): Promise<string> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size > LARGEST_FILE) {
      throw failure<ProblemCode>({
        code: "too-large",
        message: `Cannot use ${fileName}. A profile may be up to 50 MB.`,
      });
    }
  }
  return decodeLines(joinBytes(held));
}

function orUnreadable<Value>(result: Checked<Value>, fileName: string): Value {
  if (result.ok) return result.value;
  const { code, message } = result.problem;
  throw failure<ProblemCode>({
    code,
    message: `Cannot use ${fileName}, which is left as it is. ${message}`,
  });
}
