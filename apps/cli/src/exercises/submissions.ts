import { readdir, stat } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { LANGUAGES, type Language } from "@reckoner/exercises/text";
import { readText } from "@reckoner/io";
import { type InputFile, inputFile } from "@reckoner/io-node";
import { compareNames, failure, listOf, plural, toUtf8 } from "@reckoner/values";
import { usageError } from "../shell/errors.ts";
import { notice } from "../shell/output.ts";

export interface Submitted {
  readonly file: string;
  readonly input: InputFile;
  readonly language: Language | undefined;
}

const LARGEST_FILE = 1_000_000;
/** What an archive or an editor leaves in a folder. */
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$)/;

/** The files named, and those in the folders named. Without a command, each needs a known language. */
export async function submissionsIn(
  paths: readonly string[],
  hasCommand: boolean,
): Promise<Submitted[]> {
  const files = new Set<string>();
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    for (const file of isFolder ? await answersIn(path, hasCommand) : [path]) files.add(file);
  }
  return Promise.all(
    [...files].map(async (file) => {
      const [input, language] = [await inputFile(file), languageOf(file)];
      if (language || (hasCommand && file !== "-")) return { file, input, language };
      throw usageError(
        `${input.name} does not end in .py, .js or .ts. For another language, say how to run it with --run.`,
      );
    }),
  );
}

/** Nothing for a file that is too large to be an answer. */
export async function codeOf({ input }: Submitted): Promise<string | undefined> {
  return (input.size ?? 0) > LARGEST_FILE
    ? undefined
    : readText({ read: () => toUtf8(input.read()) });
}

function languageOf(file: string): Language | undefined {
  return Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.includes(extname(file).toLowerCase()),
  );
}

async function answersIn(folder: string, hasCommand: boolean): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => !name.split(sep).some((part) => CLUTTER.test(part)),
  );
  const files: string[] = [];
  for (const path of names.sort(compareNames).map((name) => join(folder, name))) {
    if ((await stat(path).catch(() => undefined))?.isFile()) files.push(path);
  }
  const others = hasCommand ? [] : files.filter((file) => !languageOf(file));
  if (others.length > 0) {
    const named = listOf([...others.slice(0, 5), ...(others.length > 5 ? ["more"] : [])]);
    notice(
      `Passed over ${plural(others.length, "file that is", "files that are")} not .py, .js or .ts: ${named}.`,
    );
  }
  if (others.length < files.length) return files.filter((file) => !others.includes(file));
  throw failure({ code: "no-data", message: `${folder} has no answers in it.` });
}
