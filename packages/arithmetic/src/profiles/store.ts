import type { TextFile } from "@reckoner/io";
import { failure, joinBytes, type Result, toUtf8 } from "@reckoner/values";
import type { Attempt } from "../questions/question.ts";
import {
  entryLine,
  entryLines,
  headingLines,
  type Profile,
  parseHeading,
  parseProfile,
} from "./format.ts";
import { timestampOf } from "./timestamp.ts";

/** About a million answers. */
const LARGEST_FILE = 50_000_000;

/** One pupil's profile, ready to be added to. When a call resolves, its line is stored. */
export interface OpenProfile {
  /** As it was when it was opened. */
  readonly profile: Profile;
  saveAttempt(attempt: Attempt): Promise<void>;
  saveSprint(score: number, challenge: string): Promise<void>;
}

/** Nothing if there is none yet. A damaged one throws, so it is never written to. */
export async function readProfile(file: TextFile): Promise<Profile | undefined> {
  const bytes = await gather(file.read(), file.name);
  return bytes.length === 0 ? undefined : orUnreadable(parseProfile(bytes), file.name);
}

/** Reads an exported profile, however an editor has saved it since. */
export async function readProfileFrom(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
): Promise<Profile> {
  return orUnreadable(parseProfile(await gather(toUtf8(chunks), fileName)), fileName);
}

/** The file is made by the first answer. */
export async function openProfile(
  file: TextFile,
  name: string,
  clock: () => Date,
): Promise<OpenProfile> {
  const profile = (await readProfile(file)) ?? { name, attempts: [], sprints: [] };
  const save = (line: string): Promise<void> =>
    file.exclusive(async (locked) =>
      locked.append((await hasHeading(file)) ? [line] : [...headingLines(name), line]),
    );

  return {
    profile,
    saveAttempt: (attempt) => save(entryLine({ ...attempt, ...timestampOf(clock()) })),
    saveSprint: (score, challenge) =>
      save(entryLine({ score, challenge, ...timestampOf(clock()) })),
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
  isSamePupil: boolean,
): Promise<number> {
  return file.exclusive(async (locked) => {
    const existing = await readProfile(file);
    const [held, offered] = [existing ? entryLines(existing) : [], entryLines(incoming)];
    const fresh = without(offered, held);

    if (!isSamePupil && held.length > 0 && fresh.length > 0 && fresh.length === offered.length) {
      const message = `There is already a profile for ${incoming.name}, with no answers in common with this one.`;
      throw failure({ code: "name-taken", message });
    }
    if (existing === undefined) await locked.appendAll([...headingLines(incoming.name), ...fresh]);
    else if (fresh.length > 0) await locked.appendAll(fresh);
    return fresh.length;
  });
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
    orUnreadable(parseHeading(start), file.name);
    return true;
  }
  return false;
}

async function gather(chunks: AsyncIterable<Uint8Array>, fileName: string): Promise<Uint8Array> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size > LARGEST_FILE) {
      throw failure({
        code: "too-large",
        message: `Cannot use ${fileName}. A profile may be up to 50 MB.`,
      });
    }
  }
  return held.length === 1 && held[0] ? held[0] : joinBytes(held);
}

function orUnreadable<Value>(result: Result<Value>, fileName: string): Value {
  if (result.ok) return result.value;
  const { code, message } = result.problem;
  throw failure({ code, message: `Cannot use ${fileName}, which is left as it is. ${message}` });
}
