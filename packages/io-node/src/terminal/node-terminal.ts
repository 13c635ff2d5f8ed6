import { inputEnded, type Terminal, timeUp } from "@reckoner/io";
import { failure, printable } from "@reckoner/values";
import type { Answers, Stop } from "./answers.ts";
import { paint, wantsColour } from "./paint.ts";
import { pipedAnswers } from "./piped-answers.ts";

/** The longest delay that a timer can hold. */
const LONGEST_WAIT = 2 ** 31 - 1;

export interface NodeTerminal extends Terminal {
  /** Lets go of stdin, so that the process can end. */
  close(): void;
}

/** The `Terminal` port on the process's own streams. Ctrl-C rejects with `"interrupted"`. */
export function nodeTerminal(): NodeTerminal {
  const { stdout } = process;
  let answers: Answers | undefined;

  return {
    say(line) {
      stdout.write(`${paint(line, wantsColour(stdout))}\n`);
    },
    warn(line) {
      process.stderr.write(`${paint(line, wantsColour(process.stderr))}\n`);
    },
    async ask(prompt, options) {
      answers ??= await answersFromStdin();
      const { stop, release } = watchForStop(options?.timeLimit);
      try {
        const answer = await answers.next(printable(prompt), stop);
        if (answer === undefined) throw inputEnded();
        return printable(answer);
      } catch (error) {
        stdout.write("\n");
        throw error;
      } finally {
        release();
      }
    },
    close: () => answers?.close(),
  };
}

async function answersFromStdin(): Promise<Answers> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY) return pipedAnswers(stdin, stdout, !stdin.isTTY);
  const { typedAnswers } = await import("./typed-answers.ts");
  return typedAnswers(stdin, stdout);
}

function watchForStop(timeLimit: number | undefined): { stop: Stop; release(): void } {
  let reject: (error: Error) => void;
  const stopped = new Promise<never>((_, rejectStopped) => {
    reject = rejectStopped;
  });
  // An answer that is already waiting is taken without anyone listening to this promise.
  stopped.catch(() => undefined);

  const interrupt = (): void => reject(failure({ code: "interrupted", message: "Interrupted" }));
  const timer =
    timeLimit === undefined
      ? undefined
      : setTimeout(() => reject(timeUp()), Math.min(Math.max(timeLimit, 0), LONGEST_WAIT));
  process.on("SIGINT", interrupt);

  return {
    stop: { stopped, interrupt },
    release() {
      clearTimeout(timer);
      process.off("SIGINT", interrupt);
    },
  };
}
