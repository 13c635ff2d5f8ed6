import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { shellWords } from "./shell-words.ts";

/** Shorter than a test's own limit, so that a hang is reported with what was on the screen. */
const LONGEST_SILENCE = 60_000;

interface Place {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

interface Ending {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
  /** stdout without escape sequences and carriage returns. */
  readonly screen: string;
}

/** A running process that a test talks to. It is killed when the test ends. */
interface Conversation {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  /** Waits for output that matches, after the last match. */
  waitFor(expected: string | RegExp): Promise<RegExpExecArray>;
  type(keys: string): void;
  answer(prompt: string | RegExp, text: string): Promise<void>;
}

export function startProcess([program = "", ...args]: string[], place?: Place): Conversation {
  return converse(spawn(program, args, place));
}

/** Starts a command by way of the system's `script`. Its stderr is on the screen too. */
export function startInPseudoTerminal(command: string[], place?: Place): Conversation {
  const line = `stty cols 200; exec ${shellWords(...command)}`;
  if (process.platform === "linux")
    return startProcess(["script", "-qec", line, "/dev/null"], place);
  // Node's own pipes are sockets, which the BSD `script` refuses; `cat` puts a real pipe between.
  const shell = `exec script -q /dev/null sh -c "$0" < <(cat 2>/dev/null)`;
  return startProcess(["bash", "--norc", "-c", shell, line], place);
}

function converse(child: ChildProcessWithoutNullStreams): Conversation {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A process may end without reading all that was typed.
  child.stdin.on("error", () => undefined);
  onTestFinished(() => void child.kill("SIGKILL"));

  const screen = (): string => stripVTControlCharacters(output.stdout).replaceAll("\r", "");
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", (status, signal) => resolve({ status, signal, ...output, screen: screen() }));
  });
  let seen = 0;

  async function moreOutput(): Promise<boolean> {
    const data = once(child.stdout, "data", { signal: AbortSignal.timeout(LONGEST_SILENCE) });
    return Promise.race([data.then(() => true), ended.then(() => false)]).catch(() => false);
  }

  async function waitFor(expected: string | RegExp): Promise<RegExpExecArray> {
    const pattern =
      typeof expected === "string" ? new RegExp(expected.replace(/\W/g, "\\$&")) : expected;
    do {
      const match = pattern.exec(screen().slice(seen));
      if (match) {
        seen += match.index + match[0].length;
        return match;
      }
    } while (await moreOutput());
    throw new Error(`Never showed ${expected}:\n${screen()}${output.stderr}`);
  }

  return {
    child,
    ended,
    waitFor,
    type: (keys) => void child.stdin.write(keys),
    async answer(prompt, text) {
      await waitFor(prompt);
      child.stdin.write(`${text}\r`);
    },
  };
}
