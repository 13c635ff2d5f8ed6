import type { Readable } from "node:stream";
import { isTimeUp } from "@reckoner/io";

const STREAM_EVENTS = ["data", "end", "error"];

/** Where a terminal gets its answers: from a keyboard or from a pipe. */
export interface Answers {
  /** Shows the prompt and resolves to the line, or to nothing at the end of input. */
  next(prompt: string, stop: Stop): Promise<string | undefined>;
}

/** Ends the wait for one answer early: at its time limit, or on Ctrl-C. */
export interface Stop {
  /** Starts watching. The promise only ever rejects, with the error for `ask` to pass on. */
  watch(): Promise<never>;
  interrupt(): void;
}

/** The next text from a stream, which is read only meanwhile, and so lets the process end. */
export async function readSome(
  input: Readable,
  stopped: Promise<never>,
): Promise<string | undefined> {
  if (input.readableEnded || input.destroyed) return undefined;

  let text: string | undefined;
  let arrive: (chunk: unknown) => void = () => undefined;
  const arrived = new Promise((resolve) => {
    arrive = (chunk) => {
      if (typeof chunk === "string") text = (text ?? "") + chunk;
      // A turn later, because stdin reads on if it is paused from inside its own event.
      if (text !== undefined) setImmediate(resolve);
      // Ctrl-C also kills whatever feeds a pipe, and the signal can be heard a turn after its end.
      else setImmediate(setImmediate, resolve);
    };
  });
  for (const event of STREAM_EVENTS) input.on(event, arrive);
  input.resume();

  try {
    await Promise.race([arrived, stopped]);
  } catch (error) {
    if (text === undefined || !isTimeUp(error)) throw error;
  } finally {
    input.pause();
    for (const event of STREAM_EVENTS) input.off(event, arrive);
  }
  return text;
}
