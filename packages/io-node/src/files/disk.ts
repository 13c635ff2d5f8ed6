import type { Stats } from "node:fs";
import {
  access,
  constants,
  type FileHandle,
  open,
  readlink,
  realpath,
  stat,
} from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { unlessMissing } from "./file-failure.ts";

const CHUNK_BYTES = 256 * 1024;

/** Follows symbolic links, even to a file not yet made, so that all writers agree on one path. */
export async function finalPath(path: string): Promise<string> {
  const existing = await unlessMissing(realpath(path));
  if (existing !== undefined) return existing;

  const folder = await realpath(dirname(path));
  const target = await unlessMissing(readlink(path)).catch(() => undefined);
  return target === undefined ? join(folder, basename(path)) : finalPath(resolve(folder, target));
}

/** The file's details, or nothing if it is not there. A folder, pipe or device is refused. */
export async function statOrdinaryFile(path: string): Promise<Stats | undefined> {
  const stats = await unlessMissing(stat(path));
  if (stats === undefined || stats.isFile()) return stats;
  const kind = stats.isDirectory() ? "a folder" : "a pipe or a device";
  throw new Error(`it is ${kind}. Give the name of an ordinary file`);
}

/** Also refuses a read-only file, which the superuser or a rename would write over regardless. */
export async function statWritableFile(path: string): Promise<Stats | undefined> {
  const stats = await statOrdinaryFile(path);
  if (stats === undefined) return undefined;
  if ((stats.mode & 0o222) === 0) {
    throw new Error("the file is read-only. Make it writable or use another file");
  }
  await access(path, constants.W_OK);
  return stats;
}

/** The next chunk of a file is read while the caller works on this one. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  const handle = await open(path, "r");
  try {
    // A read begun on a pipe might never end, and then the pipe could not be closed.
    const readsAhead = (await handle.stat()).isFile();
    for (let chunk = await readChunk(handle); chunk.length > 0; ) {
      const ahead = readsAhead ? readChunk(handle) : undefined;
      // Its failure is met below, or not at all if the caller stops here.
      ahead?.catch(() => undefined);
      yield chunk;
      chunk = await (ahead ?? readChunk(handle));
    }
  } finally {
    await handle.close();
  }
}

async function readChunk(handle: FileHandle): Promise<Uint8Array> {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const { bytesRead } = await handle.read(chunk, 0, CHUNK_BYTES, null);
  return chunk.subarray(0, bytesRead);
}

/** A write may take fewer bytes than it was given. The next one then fails with the reason. */
export async function writeFully(handle: FileHandle, bytes: Uint8Array): Promise<void> {
  let written = 0;
  while (written < bytes.length) {
    const { bytesWritten } = await handle.write(bytes, written);
    if (bytesWritten === 0) throw new Error("the disk took no more data. Free some space");
    written += bytesWritten;
  }
}

/** Makes a new or renamed file's name durable, where the platform lets a folder be synced. */
export async function syncFolderOf(path: string): Promise<void> {
  const folder = await open(dirname(path), "r").catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
