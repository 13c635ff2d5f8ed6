import { once } from "node:events";
import { inputEnded, type Terminal, timeUp } from "@reckoner/io";
import { failure, printable } from "@reckoner/values";
import type { Answers, Stop } from "./answers.ts";
import { paint, wantsColour } from "./paint.ts";
import { pipedAnswers } from "./piped-answers.ts";
import { standardOutput } from "./standard-output.ts";

/** The longest delay that a timer can hold. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** One for the process, like stdin: what one dialogue has read ahead belongs to the next. */
let answers: Answers | undefined;

/** The `Terminal` port on the process's own streams. Ctrl-C rejects with `"interrupted"`. */
export function nodeTerminal(): Terminal {
  const [stdout, stderr] = [standardOutput(), process.stderr];

  return {
    say(line) {
      stdout.write(`${paint(line, wantsColour(stdout))}\n`);
    },
    warn(line) {
      stderr.write(`${paint(line, wantsColour(stderr))}\n`);
    },
    async ask(prompt, options) {
      answers ??= await answersFromStdin();
      // Lets news of a closed pipe through, even while there are answers waiting.
      await (stdout.writableNeedDrain ? once(stdout, "drain") : new Promise(process.nextTick));
      const stop = stopAfter(options?.timeLimit);
      try {
        const answer = await answers.next(printable(prompt), stop);
        if (answer === undefined) throw inputEnded();
        return printable(answer);
      } catch (error) {
        stdout.write("\n");
        throw error;
      } finally {
        stop.release();
      }
    },
  };
}

async function answersFromStdin(): Promise<Answers> {
  const [stdin, stdout] = [process.stdin, standardOutput()];
  stdin.setEncoding("utf8");
  if (!stdin.isTTY || !stdout.isTTY) return pipedAnswers(stdin, stdout, !stdin.isTTY);
  const { typedAnswers } = await import("./typed-answers.ts");
  return typedAnswers(stdin, stdout);
}

function stopAfter(timeLimit: number | undefined): Stop & { release(): void } {
  let stopped: Promise<never> | undefined;
  let reject: (error: Error) => void;
  let timer: NodeJS.Timeout | undefined;
  const interrupt = (): void => reject(failure({ code: "interrupted", message: "Interrupted" }));

  return {
    interrupt,
    watch() {
      stopped ??= new Promise((_, rejectStopped) => {
        reject = rejectStopped;
        process.on("SIGINT", interrupt);
        if (timeLimit === undefined) return;
        timer = setTimeout(() => reject(timeUp()), Math.min(Math.max(timeLimit, 0), LONGEST_WAIT));
      });
      return stopped;
    },
    release() {
      clearTimeout(timer);
      process.off("SIGINT", interrupt);
    },
  };
}
