import { fstatSync, readFileSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { readChunks } from "./disk.ts";
import { fileFailure } from "./file-failure.ts";

/** Up to this, reading a file at one go takes less time than waiting on the thread pool would. */
const SMALL_BYTES = 1024 * 1024;

/** A file that a person named for a command to read. */
export interface InputFile {
  /** What to call it in a message. */
  readonly name: string;
  /** In bytes. A pipe's is not known. */
  readonly size: number | undefined;
  /** The bytes as they are. A pipe's can be read only once. */
  read(): AsyncIterable<Uint8Array>;
  /** Whether `path` is this very file, by any name or link. */
  isAt(path: string): Promise<boolean>;
}

/** Opens a path, or stdin for `-`. Fails now, with the reason, if there is no such file. */
export async function inputFile(path: string): Promise<InputFile> {
  const name = path === "-" ? "standard input" : path;
  try {
    const stats = path === "-" ? fstatSync(0) : statSync(path);
    return {
      name,
      size: stats.isFile() ? stats.size : undefined,
      async *read() {
        try {
          if (path === "-") yield* process.stdin;
          else if (stats.size > 0 && stats.size <= SMALL_BYTES && stats.isFile())
            yield readFileSync(path);
          else yield* readChunks(path);
        } catch (error) {
          throw fileFailure("read", name, error);
        }
      },
      async isAt(otherPath) {
        const other = await stat(otherPath).catch(() => undefined);
        return other?.dev === stats.dev && other.ino === stats.ino;
      },
    };
  } catch (error) {
    throw fileFailure("read", name, error);
  }
}
