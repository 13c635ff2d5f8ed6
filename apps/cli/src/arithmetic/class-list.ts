import { type ClassListOptions, readClassList } from "@reckoner/arithmetic/tables";
import { usageError } from "../shell/errors.ts";
import { openInput } from "../shell/input-file.ts";
import { noticeAssumptions } from "../shell/output.ts";

export async function namesIn(path: string, options: ClassListOptions): Promise<string[]> {
  if (path === "-")
    throw usageError("The answers come from standard input, so give --names a file.");
  const { names, assumptions } = await readClassList((await openInput(path)).read(), options);
  noticeAssumptions(assumptions);
  return names;
}
