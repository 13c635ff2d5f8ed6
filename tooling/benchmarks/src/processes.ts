import { spawnSync } from "node:child_process";
import { accessSync, closeSync, constants, openSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Invocation {
  readonly command: readonly string[];
  readonly cwd?: string;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Where stdout goes. It is thrown away by default. */
  readonly outputFile?: string;
}

const BUILT_COMMAND = fileURLToPath(import.meta.resolve("@reckoner/cli/dist/reckoner.cjs"));

export const EMPTY_NODE: Invocation = { command: [process.execPath, "-e", "0"] };

export function reckoner(...args: readonly string[]): readonly string[] {
  return [process.execPath, BUILT_COMMAND, ...args];
}

/** A peer's path: from its environment variable, or else from `PATH` if it has a usual name. */
export function findPeer(variable: string, usualName?: string): string | undefined {
  if (process.env[variable] || usualName === undefined) return process.env[variable];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, usualName)).find(isProgram);
}

/** Median wall-clock seconds of each. They take turns, so a busy moment slows them alike. */
export function race<const Entrants extends readonly Invocation[]>(
  entrants: Entrants,
  rounds = 5,
): { [Index in keyof Entrants]: number } {
  const times = entrants.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, entrant] of entrants.entries()) {
      const start = performance.now();
      run(entrant);
      // The first round only warms the caches.
      if (round > 0) times[index]?.push((performance.now() - start) / 1000);
    }
  }
  return times.map(median) as { [Index in keyof Entrants]: number };
}

/** Peak resident memory in MB, as GNU time reports it. */
export function peakMegabytes(invocation: Invocation): number {
  const time = findPeer("GNU_TIME", "time");
  if (time === undefined) throw new Error("Install GNU time, or put its path in GNU_TIME.");
  const report = run({ ...invocation, command: [time, "-f", "%M", ...invocation.command] });
  return (Number(report.trim().split("\n").at(-1)) * 1024) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The environment of a measured process. Extra certificates add 85 ms to each start of Node. */
export function measuredEnvironment(extra?: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined, ...extra };
}

/** Runs a process that must succeed, and returns its stderr. */
export function run({ command, cwd, input = "", env, outputFile }: Invocation): string {
  const [program = "", ...args] = command;
  const output = outputFile === undefined ? "ignore" : openSync(outputFile, "w");
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    env: measuredEnvironment(env),
    stdio: ["pipe", output, "pipe"],
    encoding: "utf8",
  });
  if (output !== "ignore") closeSync(output);
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr ?? error}`);
  return stderr;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
