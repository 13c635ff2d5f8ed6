import { failure, printable } from "@reckoner/values";
import type { Reply, Request } from "./sandbox.ts";

/** In milliseconds, for all of one run's calls together. */
const TIME_LIMIT = 2000;
const LONGEST_START = 20_000;

export interface Output {
  readonly lines: readonly string[];
  /** There was more than was kept. */
  readonly flooded: boolean;
}

/** Requests to the sandbox, one at a time. Whatever stops the learner's code is a `Failure`. */
export interface Conversation {
  ask(request: Request): Promise<readonly unknown[]>;
  output(): Output;
}

const STOPPED =
  "Your code was still running after two seconds, so it was stopped. Look for a loop that never ends.";
const NOT_DATA =
  "Your function returned a function, a promise or a symbol. Return the answer itself.";

export async function converse(port: MessagePort): Promise<Conversation> {
  const lines: string[] = [];
  let flooded = false;
  let timeLeft = TIME_LIMIT;

  const nextReply = (limit: number): Promise<Reply | undefined> =>
    new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), limit);
      port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "printed") lines.push(printable(reply.text));
        else if (reply.kind === "flooded") flooded = true;
        else {
          clearTimeout(timer);
          resolve(reply);
        }
      };
    });

  if ((await nextReply(LONGEST_START)) === undefined) {
    throw new Error("This browser would not start the sandbox that your code runs in.");
  }
  return {
    output: () => ({ lines, flooded }),
    async ask(request): Promise<readonly unknown[]> {
      port.postMessage(request);
      const reply = await nextReply(timeLeft);
      if (reply?.kind === "returned") {
        // Only the learner's own time counts, not ours or that of the messages.
        timeLeft -= reply.milliseconds;
        if (timeLeft > 0) return reply.results;
      }
      if (reply?.kind === "not-data") throw failure({ code: "not-data", message: NOT_DATA });
      if (reply?.kind !== "threw") throw failure({ code: "too-slow", message: STOPPED });
      throw failure({
        code: "threw",
        message: printable(reply.text),
        line: reply.line || undefined,
      });
    },
  };
}
