import { decodeLines, joinBytes } from "@reckoner/values";

/** A file of lines that only ever grows. The adapter owns its locking and its encoding. */
export interface TextFile {
  /** What to call the file in a message: on Node, its path. */
  readonly name: string;
  /** The text as UTF-8, in chunks that may split a line. A file that is not there has none. */
  read(): AsyncIterable<Uint8Array>;
  /** Runs `work` while no other writer can, in this process or another. Reading inside is safe. */
  exclusive<Value>(work: (file: LockedFile) => Promise<Value>): Promise<Value>;
}

/**
 * Lines are given without line ends and start on a line of their own. When a call resolves they
 * are stored. When it rejects the file is as it was, and the error names the file and the cause.
 */
export interface LockedFile {
  /** Adds a few lines in place, in one write. */
  append(lines: readonly string[]): Promise<void>;
  /** Adds any number of lines, all or none even if the process is killed, by way of a copy. */
  appendAll(lines: Iterable<string> | AsyncIterable<string>): Promise<void>;
}

/** Takes the lock and appends, for a writer that has no need to read first. */
export function appendLines(file: TextFile, lines: readonly string[]): Promise<void> {
  return file.exclusive((locked) => locked.append(lines));
}

/** The whole text, for a file known to be small. Every line ends in `\n`, whatever it ended in. */
export async function readText(file: Pick<TextFile, "read">): Promise<string> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of file.read()) chunks.push(chunk);
  return decodeLines(joinBytes(chunks))
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n");
}
