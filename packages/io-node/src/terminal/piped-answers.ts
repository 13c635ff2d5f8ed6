import type { Readable, Writable } from "node:stream";
import { failure, printable } from "@reckoner/values";
import { type Answers, readSome } from "./answers.ts";

const LONGEST_LINE = 1_000_000;

/** Takes a line for each prompt and, with `echo`, shows it there as if it had been typed. */
export function pipedAnswers(input: Readable, output: Writable, echo: boolean): Answers {
  let unread = "";
  let afterCarriageReturn = false;

  const takeLine = (): string | undefined => {
    if (afterCarriageReturn && unread !== "") {
      afterCarriageReturn = false;
      if (unread.startsWith("\n")) unread = unread.slice(1);
    }
    const end = unread.search(/[\r\n]/);
    if ((end < 0 ? unread.length : end) > LONGEST_LINE) {
      const message = "An answer is longer than 1 MB. Give one answer on each line.";
      throw failure({ code: "line-too-long", message });
    }
    if (end < 0) return undefined;

    const line = unread.slice(0, end);
    afterCarriageReturn = unread[end] === "\r";
    unread = unread.slice(end + 1);
    return line.replace(/^\ufeff/, "");
  };

  return {
    async next(prompt, stop) {
      let line = takeLine();
      // A signal is heard only during a wait. With no wait, Ctrl-C must end the process itself.
      if (line === undefined) stop.watch();
      output.write(prompt);
      while (line === undefined) {
        const text = await readSome(input, stop.watch());
        if (text === undefined && unread === "") return undefined;
        unread += text ?? "\n";
        line = takeLine();
      }
      if (echo) output.write(`${printable(line)}\n`);
      return line;
    },
  };
}
