import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { mark } from "./checking/mark.ts";
import { LANGUAGES } from "./languages/language.ts";
import { LIMITS } from "./running/port.ts";
import { replaying } from "./running/replay.ts";
import { replayJavaScript } from "./runtime/replay-javascript.ts";
import runtime from "./runtime/runtime.py?raw";

let python = null;

/** A run that stops to read leaves an `async main()` rejected, which is no fault of the test's. */
async function settle(onError) {
  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", onError);
  await setImmediate();
  process.removeAllListeners("unhandledRejection");
  for (const listener of listeners) process.on("unhandledRejection", listener);
}

/** One Python for all the runs, since starting thousands would take minutes. */
function askPython(message) {
  if (python === null) {
    const child = spawn("python3", ["-X", "utf8", "-c", `${runtime}\nconverse()`], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    python = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
  }
  python.child.stdin.write(`${JSON.stringify(message)}\n`);
  return python.lines.next().then(({ value }) => JSON.parse(value));
}

const RUNNERS = {
  python: (code, limits) => (job) => {
    const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
    let pause = null;
    return {
      async next(line) {
        pause = await askPython(pause ? line : { ...job, code, limits, folder });
        return pause;
      },
      async stop() {
        if (pause.state === "reading" && !pause.files) await askPython(false);
        rmSync(folder, { recursive: true });
      },
    };
  },
  typescript: (code, limits) =>
    replaying(async (replay) => {
      const { random } = Math;
      const surroundings = { now: () => performance.now(), settle };
      const replayed = await replayJavaScript({ ...replay, code, limits }, surroundings);
      Math.random = random;
      return replayed;
    }),
};

export const runnerFor = (language, code, limits) =>
  RUNNERS[language](code, { ...LIMITS, ...limits });

export function markIn(language, exercise, code, { limits, ...options } = {}) {
  const run = runnerFor(language, code, limits);
  return mark(exercise, {
    code,
    language: LANGUAGES[language],
    run,
    stopsAtFirstFault: true,
    ...options,
  });
}

export const firstFault = ({ marks }) => marks.find(({ fault }) => fault)?.fault;
