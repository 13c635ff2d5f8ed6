import { type ClassListOptions, readClassList } from "@reckoner/arithmetic/internal/tables";
import { inputFile } from "@reckoner/io-node/internal";
import { usageError } from "../shell/errors.ts";
import { notice } from "../shell/output.ts";

export async function namesIn(path: string, options: ClassListOptions): Promise<string[]> {
  if (path === "-")
    throw usageError("The answers come from standard input, so give --names a file.");
  const { names, notes } = await readClassList((await inputFile(path)).read(), options);
  for (const note of notes) notice(note);
  return names;
}
