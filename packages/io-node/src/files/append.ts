import { open, rm } from "node:fs/promises";
import { readChunks, statWritableFile, syncFolderOf, writeFully } from "./disk.ts";
import { encodeLines, lineFormatOf } from "./line-format.ts";
import { writeWholeFile } from "./whole-file.ts";

const LINES_IN_BATCH = 4096;

/** One synced write to the end of the file, undone if it fails. The caller holds the lock. */
export async function appendInPlace(path: string, lines: readonly string[]): Promise<void> {
  const before = await statWritableFile(path);
  const format = await lineFormatOf(path);
  const handle = await open(path, "a");
  try {
    await writeFully(handle, Buffer.concat([format.opening, encodeLines(lines, format)]));
    await handle.sync();
  } catch (error) {
    if (before === undefined) await rm(path, { force: true });
    else await handle.truncate(before.size).then(() => handle.sync());
    throw error;
  } finally {
    await handle.close();
  }
  if (before === undefined) await syncFolderOf(path);
}

/** Replaces the file with a copy that has the lines added. The caller holds the lock. */
export async function appendByCopy(
  path: string,
  lines: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const before = await statWritableFile(path);
  const format = await lineFormatOf(path);

  async function* content(): AsyncGenerator<Uint8Array> {
    if (before !== undefined) yield* readChunks(path);
    yield format.opening;
    const batch: string[] = [];
    for await (const line of lines) {
      if (batch.push(line) === LINES_IN_BATCH) yield encodeLines(batch.splice(0), format);
    }
    yield encodeLines(batch, format);
  }
  await writeWholeFile(path, content());
}
