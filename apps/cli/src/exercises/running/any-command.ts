// A program in another language cannot say when it is reading. It is taken to be once it falls
// silent. If a check then fails and the program turns out to have had more to say, it is given longer.
import { once } from "node:events";
import { resolve } from "node:path";
import { LIMITS, type Pause, type Runner } from "@reckoner/exercises/text";
import { usageError } from "../../shell/errors.ts";
import { Child, within } from "./child.ts";

/** In milliseconds: for its first words, for its reply to a line, and between one word and the next. */
const FIRST_WAITS = { start: 4000, reply: 150, more: 20 };
const LONGEST_PAUSE = 2000;
const COMMAND_NOT_FOUND = 127;

export function commandRunner(template: string, file: string): Runner {
  const path = resolve(file);
  const quoted = process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
  const command = template.includes("{}")
    ? template.replace(/(["']?)\{\}\1/g, () => quoted)
    : `${template} ${quoted}`;
  const waits = { ...FIRST_WAITS };

  return ({ files }) => {
    const child = new Child(command, undefined, files);
    const { stdin, stdout, stderr } = child.process;
    let [output, errors, size, lastHeard] = ["", "", 0, performance.now()];
    let status: number | null | undefined;
    let hasReplied = false;
    let hear = (): void => undefined;

    const note = (text: string): void => {
      size += text.length;
      if (size <= LIMITS.output) output += text;
      hear();
    };
    stdout.setEncoding("utf8").on("data", note);
    stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(0, 2000);
      note(text);
    });
    child.exited.then(async (code) => {
      if (!stdout.closed) await within(200, once(stdout, "close"));
      status = code;
      hear();
    });

    /** Whether it printed or ended in that time. */
    async function stirs(milliseconds: number): Promise<boolean> {
      const heard = new Promise<true>((resolve) => {
        hear = () => resolve(true);
      });
      const hasStirred = status !== undefined || (await within(milliseconds, heard)) === true;
      if (hasStirred) lastHeard = performance.now();
      return hasStirred;
    }

    async function opening(): Promise<boolean> {
      const hasPrompt = await stirs(waits.start);
      // One that opens without a prompt always will.
      if (!hasPrompt) waits.start = FIRST_WAITS.reply;
      return hasPrompt;
    }

    function replyTo(line: string | null): Promise<boolean> {
      if (line === null) stdin.end();
      else stdin.write(`${line}\n`);
      return stirs(line === null ? FIRST_WAITS.start : waits.reply);
    }

    function ending(): Omit<Pause, "output"> {
      if (size > LIMITS.output) return { state: "ended", error: { kind: "flooded" } };
      if (status === undefined) return { state: "reading" };
      const message = errors.trim().split("\n").slice(0, 3).join(" ").slice(0, 300);
      if (status === COMMAND_NOT_FOUND)
        throw usageError(message || "The command was not found.", "--run");
      if (status !== 0)
        return {
          state: "ended",
          error: { kind: "threw", message: message || `It ended with status ${status}.` },
        };
      return {
        state: "ended",
        files: child.files(),
        ...(child.hasLeftChild() && { error: { kind: "left-child" } }),
      };
    }

    return {
      async next(line) {
        const deadline = performance.now() + FIRST_WAITS.start + LIMITS.seconds * 1000;
        let isTalking = await (line === undefined ? opening() : replyTo(line));
        hasReplied = isTalking;
        while (isTalking && status === undefined && size <= LIMITS.output) {
          if (performance.now() > deadline)
            return { state: "ended", output, error: { kind: "too-slow" } };
          isTalking = await stirs(waits.more);
        }
        const pause = { ...ending(), output };
        output = "";
        return pause;
      },
      async wasRushed() {
        if (status !== undefined || size > LIMITS.output) return false;
        const since = lastHeard;
        if (output === "" && !(await stirs(LONGEST_PAUSE))) return false;
        const silence = Math.min(performance.now() - since, LONGEST_PAUSE);
        if (hasReplied) waits.more = Math.max(2 * waits.more, 1.3 * silence);
        waits.reply = Math.max(2 * waits.reply, 1.3 * silence);
        return true;
      },
      stop: () => child.stop(),
    };
  };
}
