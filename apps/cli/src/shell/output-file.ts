import { type Content, type InputFile, writeWholeFile } from "@reckoner/io-node";
import { workIsStored } from "@reckoner/io-node/text";
import { usageError } from "./errors.ts";
import { printStream } from "./output.ts";
import { showingActivity } from "./progress.ts";

/** Writes an `--output` file whole or not at all, and never over an input. `-` is stdout. */
export async function writeOutput(
  path: string,
  content: Content,
  inputs: readonly Pick<InputFile, "isAt">[] = [],
): Promise<void> {
  if (path === "-") {
    const isOnePiece = typeof content === "string" || content instanceof Uint8Array;
    return printStream(isOnePiece ? [content] : content);
  }
  for (const input of inputs) {
    if (await input.isAt(path)) {
      throw usageError(`${path} is being read, so it is not overwritten. Choose another --output.`);
    }
  }
  await showingActivity(`Writing ${path}`, writeWholeFile(path, content));
  workIsStored();
}
