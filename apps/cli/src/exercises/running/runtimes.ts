// Python and Node run the exercises' own runtimes, which say exactly when a program is reading.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PYTHON_RUNTIME } from "@reckoner/exercises/runtime/python";
import { type LanguageId, LIMITS, type Pause, type Runner } from "@reckoner/exercises/text";
import { failure } from "@reckoner/values";
import { Child, PATIENCE_MILLISECONDS, within } from "./child.ts";

export const RUNNERS: Readonly<Record<LanguageId, (code: string) => Runner>> = {
  python: (code) =>
    conversing(findPython(), ["-X", "utf8", "-c", `${PYTHON_RUNTIME}\nconverse()`], code),
  typescript: (code) => conversing(process.execPath, [join(__dirname, "run-javascript.cjs")], code),
};

let python: string | undefined;

/** Its own path, since the shim of a version manager takes longer to start than Python does. */
function findPython(): string {
  const script = "import sys; sys.version_info >= (3, 8) and print(sys.executable)";
  for (const name of ["python3", "python", "py"]) {
    python ||= spawnSync(name, ["-c", script], { encoding: "utf8" }).stdout?.trim();
  }
  if (python) return python;
  const message = "There is no Python 3.8 or newer on the PATH. Install it, or name it with --run.";
  throw failure({ code: "job-failed", message });
}

/** Sends an order and then each answer, and takes each pause, as lines of JSON. */
function conversing(program: string, args: readonly string[], code: string): Runner {
  return ({ files, ...job }) => {
    const child = new Child(program, args, files);
    const lines = createInterface({ input: child.process.stdout })[Symbol.asyncIterator]();
    child.process.stderr.resume();

    async function nextPause(): Promise<Pause> {
      const { done, value } = await lines.next();
      if (!done) return value.startsWith('{"state"') ? JSON.parse(value) : nextPause();
      const message = "It was ended abruptly, perhaps for want of memory.";
      return {
        state: "ended",
        output: "",
        ...((await child.exited) !== 0 && { error: { kind: "threw", message } }),
      };
    }

    return {
      async next(line) {
        const message =
          line === undefined ? { ...job, code, limits: LIMITS, folder: child.folder } : line;
        child.process.stdin.write(`${JSON.stringify(message)}\n`);
        const pause = await within(PATIENCE_MILLISECONDS, nextPause());
        if (pause === undefined) return { state: "ended", output: "", error: { kind: "too-slow" } };
        if (pause.state === "reading" || pause.error) return pause;

        child.process.stdin.end();
        const hasExited = (await within(1000, child.exited)) !== undefined;
        const error =
          hasExited && child.hasLeftChild() ? ({ kind: "left-child" } as const) : undefined;
        return { ...pause, error, files: child.files() };
      },
      stop: () => child.stop(),
    };
  };
}
