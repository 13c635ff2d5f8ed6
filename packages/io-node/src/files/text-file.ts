import { resolve } from "node:path";
import type { LockedFile, TextFile } from "@reckoner/io";
import { toUtf8 } from "@reckoner/values";
import { readChunks, statOrdinaryFile } from "./disk.ts";
import { fileFailure } from "./file-failure.ts";

/**
 * The `TextFile` port on a disk: appends are locked against other processes, synced, and rolled
 * back if they fail. The file is made by the first append, and keeps its encoding and line ends.
 *
 * Failures have the `code` `"read-failed"` or `"write-failed"`, and a message with the path.
 */
export function textFile(path: string): TextFile {
  const name = resolve(path);

  return {
    name,
    async *read() {
      try {
        if (await statOrdinaryFile(name)) yield* toUtf8(readChunks(name));
      } catch (error) {
        throw fileFailure("read", name, error);
      }
    },
    async exclusive(work) {
      // Loaded on the first write, so that a program's first prompt does not wait for them.
      const { withLock } = await import("./lock.ts");
      const { appendByCopy, appendInPlace } = await import("./append.ts");
      const failed = (error: unknown): Promise<never> =>
        Promise.reject(fileFailure("write", name, error));

      const lockedFile = (target: string): LockedFile => ({
        append: (lines) => appendInPlace(target, lines).catch(failed),
        appendAll: (lines) => appendByCopy(target, lines).catch(failed),
      });
      return withLock(name, (target) => work(lockedFile(target)));
    },
  };
}
