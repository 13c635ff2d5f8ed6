import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Files, LIMITS } from "@reckoner/exercises/text";
import { decodeLines } from "@reckoner/values";
import { onExit } from "signal-exit";

/** Our runtimes stop an endless loop themselves. This is for whatever they cannot stop. */
export const PATIENCE_MILLISECONDS = 3 * LIMITS.seconds * 1000;
const MOST_FILES = 20;

/** A learner's program in an empty folder, and in a group with whatever it starts. */
export class Child {
  readonly folder = mkdtempSync(join(tmpdir(), "reckoner-run-"));
  readonly process: ChildProcessWithoutNullStreams;
  /** Its exit status, which is `null` after a signal or if it could not start. */
  readonly exited: Promise<number | null>;
  readonly #stopWatching = onExit(() => this.#clearUp());

  /** Without `args`, the program is a command for the shell. */
  constructor(program: string, args: readonly string[] | undefined, files: Files = {}) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
    this.process = spawn(program, args ?? [], {
      cwd: this.folder,
      shell: args === undefined,
      detached: process.platform !== "win32",
      env: { ...process.env, PYTHONUNBUFFERED: "1", PYTHONHASHSEED: "0", NO_COLOR: "1" },
    });
    // A program may end without reading what it was sent.
    this.process.stdin.on("error", () => undefined);
    this.exited = new Promise((resolve) =>
      this.process.on("exit", resolve).on("error", () => resolve(null)),
    );
  }

  /** Once it has exited: whether anything that it started is still running. */
  hasLeftChild(): boolean {
    return this.#signalGroup(0);
  }

  files(): Files {
    const isSmallFile = (name: string): boolean => {
      const stats = lstatSync(join(this.folder, name), { throwIfNoEntry: false });
      return stats?.isFile() === true && stats.size <= LIMITS.output;
    };
    try {
      const names = readdirSync(this.folder).slice(0, MOST_FILES).filter(isSmallFile);
      return Object.fromEntries(
        names.map((name) => [name, decodeLines(readFileSync(join(this.folder, name)))]),
      );
    } catch {
      // It may have removed its own folder.
      return {};
    }
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.exited;
    for (const stream of this.process.stdio) stream?.destroy();
    this.#clearUp();
    this.#stopWatching();
  }

  #clearUp(): void {
    this.#kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #kill(): void {
    if (!this.#signalGroup("SIGKILL")) this.process.kill("SIGKILL");
  }

  #signalGroup(signal: NodeJS.Signals | 0): boolean {
    try {
      return this.process.pid !== undefined && process.kill(-this.process.pid, signal);
    } catch {
      return false;
    }
  }
}

/** What the work resolves to, or nothing if it takes too long. */
export async function within<Value>(
  milliseconds: number,
  work: Promise<Value>,
): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
