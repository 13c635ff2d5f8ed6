import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, startInPseudoTerminal, startProcess } from "@reckoner/testing";

export { scratchFolder };

export const COMMAND = fileURLToPath(new URL("../dist/reckoner.cjs", import.meta.url));

/** Options for a child process that keep the command's files inside `cwd`. */
export function processOptions(cwd, env = {}) {
  const RECKONER_HOME = join(cwd, "data");
  return { cwd, env: { PATH: process.env.PATH, TERM: "xterm", RECKONER_HOME, ...env } };
}

/** Runs the built command to its end. `args` is a list, or a string to split at its spaces. */
export function reckoner(args, { input = "", cwd = scratchFolder(), env } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...listed(args)], {
    ...processOptions(cwd, env),
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs a command that must succeed with `--json`, and returns its document. */
export function reckonerJson(args, options) {
  const { status, stdout, stderr } = reckoner([...listed(args), "--json"], options);
  if (status !== 0) throw new Error(`Status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Starts the built command with pipes, for tests that signal it or run several at once. */
export function startReckoner(args, { cwd = scratchFolder(), env } = {}) {
  return startProcess([process.execPath, COMMAND, ...listed(args)], processOptions(cwd, env));
}

/** Starts the built command in a pseudo-terminal. */
export function startInTerminal(args, { cwd = scratchFolder(), env } = {}) {
  const command = [process.execPath, COMMAND, ...listed(args)];
  return startInPseudoTerminal(command, processOptions(cwd, env));
}

function listed(args) {
  return typeof args === "string" ? args.split(" ").filter(Boolean) : args;
}
