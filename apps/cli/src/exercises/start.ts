import { writeFile } from "node:fs/promises";
import { LANGUAGES, type LanguageId, starterFile } from "@reckoner/exercises/text";
import { toned } from "@reckoner/io";
import { fileFailure, workIsStored } from "@reckoner/io-node/text";
import { errorCode, failure } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { exerciseCalled } from "./list.ts";

export async function start(
  id: string,
  flags: { readonly language: LanguageId; readonly json?: boolean },
): Promise<void> {
  const language = LANGUAGES[flags.language];
  const file = id + language.extensions[0];
  await writeFile(file, starterFile(exerciseCalled(id), language), { flag: "wx" }).catch(
    (error: unknown) => {
      if (errorCode(error) !== "EEXIST") throw fileFailure("write", file, error);
      const message = `${file} is already here, and is left as it is. Move it to start again.`;
      throw failure({ code: "write-failed", message });
    },
  );
  workIsStored();
  const next = `Check it with: reckoner exercises check ${id} ${file}`;
  printResult(
    { file },
    () => [[toned("good", `Wrote ${file}`), ", with the task at the top."], next],
    flags,
  );
}
