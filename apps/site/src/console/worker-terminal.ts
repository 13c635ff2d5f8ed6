import { inputEnded, type Terminal, timeUp } from "@reckoner/io";
import { printable } from "@reckoner/values";
import type { Report } from "./messages.ts";

export interface WorkerTerminal extends Terminal {
  /** Hands over what the person typed, or `null` for the end of input. */
  answer(text: string | null): void;
}

/** The `Terminal` port in a browser: the dialogue runs in a worker, and the page shows its reports. */
export function workerTerminal(report: (message: Report) => void): WorkerTerminal {
  let waiting: ((text: string | null) => void) | undefined;
  let ended = false;

  return {
    say: (line) => report({ kind: "say", line }),
    warn: (line) => report({ kind: "warn", line }),
    ask(prompt, { timeLimit } = {}) {
      if (ended) return Promise.reject(inputEnded());
      return new Promise((resolve, reject) => {
        const expire = (): void => {
          report({ kind: "time-up" });
          reject(timeUp());
        };
        const timer = timeLimit === undefined ? undefined : setTimeout(expire, timeLimit);
        waiting = (text) => {
          clearTimeout(timer);
          if (text === null) reject(inputEnded());
          else resolve(printable(text));
        };
        report({ kind: "ask", prompt });
      });
    },
    answer(text) {
      ended ||= text === null;
      waiting?.(text);
    },
  };
}
