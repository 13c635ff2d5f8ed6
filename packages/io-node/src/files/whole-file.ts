import { rmSync } from "node:fs";
import { type FileHandle, open, rename, rm, stat } from "node:fs/promises";
import { finalPath, statWritableFile, syncFolderOf, writeFully } from "./disk.ts";
import { fileFailure } from "./file-failure.ts";
import { draftPath, removeAbandonedDrafts, tidyIfEnded } from "./leftovers.ts";

/** Text or bytes, whole or in pieces. */
export type Content =
  string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * Makes or replaces a file so that it appears whole or not at all: the content goes to a draft
 * beside it, which is synced and renamed. Permissions are kept and a symbolic link is followed.
 * A pipe or a device, such as `/dev/stdout`, has nothing to replace and is simply written to.
 *
 * What the content or `lastCheck` throws is passed on as it is, and the file is left alone.
 */
export async function writeWholeFile(
  path: string,
  content: Content,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFIFO() || existing?.isCharacterDevice()) {
    const handle = await writing(path, open(path, "w"));
    return pour(path, content, handle).finally(() => handle.close());
  }

  const target = await writing(path, finalPath(path));
  await removeAbandonedDrafts(target);
  const draft = draftPath(target);
  const stopWatching = tidyIfEnded(() => rmSync(draft));
  try {
    const handle = await writing(path, openDraft(draft, target));
    await pour(path, content, handle)
      .then(() => writing(path, handle.sync()))
      .finally(() => writing(path, handle.close()));
    await lastCheck?.();
    await writing(path, rename(draft, target));
    await syncFolderOf(target);
  } catch (error) {
    await rm(draft).catch(() => undefined);
    throw error;
  } finally {
    stopWatching();
  }
}

async function openDraft(draft: string, target: string): Promise<FileHandle> {
  const original = await statWritableFile(target);
  const handle = await open(draft, "wx", original?.mode);
  if (original !== undefined) {
    // Few users may give a file away, though more may keep its group. Some disks have neither.
    await handle
      .chown(original.uid, original.gid)
      .catch(() => handle.chown(-1, original.gid))
      .catch(() => undefined);
    await handle.chmod(original.mode).catch(() => undefined);
  }
  return handle;
}

async function pour(path: string, content: Content, handle: FileHandle): Promise<void> {
  const isOnePiece = typeof content === "string" || content instanceof Uint8Array;
  for await (const piece of isOnePiece ? [content] : content) {
    await writing(path, writeFully(handle, typeof piece === "string" ? Buffer.from(piece) : piece));
  }
}

function writing<Value>(path: string, step: Promise<Value>): Promise<Value> {
  return step.catch((error: unknown) => Promise.reject(fileFailure("write", path, error)));
}
