import { rmSync } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { finalPath, statWritableFile, syncFolderOf, uniqueTag, writeFully } from "./disk.ts";
import { fileFailure } from "./file-failure.ts";

type Piece = string | Uint8Array;
export type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Makes or replaces a file so that it appears whole or not at all: the content goes to a draft
 * beside it, which is synced and renamed. Permissions are kept and a symbolic link is followed.
 */
export async function writeWholeFile(path: string, content: Content): Promise<void> {
  const writing = <Value>(step: Promise<Value>): Promise<Value> =>
    step.catch((error: unknown) => Promise.reject(fileFailure("write", path, error)));

  const target = await writing(finalPath(path));
  const draft = join(dirname(target), `.${basename(target)}.${uniqueTag()}.draft`);
  const stopWatching = removeOnSignal(draft);
  try {
    const handle = await writing(openDraft(draft, target));
    try {
      const isOnePiece = typeof content === "string" || content instanceof Uint8Array;
      for await (const piece of isOnePiece ? [content] : content) {
        await writing(writeFully(handle, typeof piece === "string" ? Buffer.from(piece) : piece));
      }
      await writing(handle.sync());
    } finally {
      await handle.close();
    }
    await writing(rename(draft, target));
    await syncFolderOf(target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  } finally {
    stopWatching();
  }
}

async function openDraft(draft: string, target: string): Promise<FileHandle> {
  const original = await statWritableFile(target);
  const handle = await open(draft, "wx", original?.mode);
  if (original !== undefined) {
    // Not every user may give a file away, and not every disk has permissions.
    await handle.chown(original.uid, original.gid).catch(() => undefined);
    await handle.chmod(original.mode).catch(() => undefined);
  }
  return handle;
}

/** Clears the draft away if a signal is about to end the process, then lets the signal act. */
function removeOnSignal(draft: string): () => void {
  const stopWatching = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    stopWatching();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stopWatching;
}
