import type { Readable } from "node:stream";

/** Where a terminal gets its answers: from a keyboard or from a pipe. */
export interface Answers {
  /** Shows the prompt and resolves to the line, or to nothing at the end of input. */
  next(prompt: string, stop: Stop): Promise<string | undefined>;
  close(): void;
}

/** Ends the wait for one answer early, with the error that `ask` should reject with. */
export interface Stop {
  /** Never resolves. */
  readonly stopped: Promise<never>;
  interrupt(): void;
}

/** Reads a stream only on demand. A read that was abandoned is picked up by the next one. */
export function textReader(input: Readable): (stop: Stop) => Promise<string | undefined> {
  const chunks: AsyncIterator<string> = input.setEncoding("utf8")[Symbol.asyncIterator]();
  let reading: Promise<IteratorResult<string>> | undefined;

  return async (stop) => {
    reading ??= chunks.next();
    const { done, value } = await Promise.race([reading, stop.stopped]);
    reading = undefined;
    return done ? undefined : value;
  };
}
