import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";

export const COMMAND = fileURLToPath(new URL("../dist/reckoner.cjs", import.meta.url));

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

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
  return watch(spawn(process.execPath, [COMMAND, ...listed(args)], processOptions(cwd, env)));
}

/** Starts the built command in a pseudo-terminal, by way of the system's `script`. */
export function startInTerminal(args, { cwd = scratchFolder(), env } = {}) {
  const words = [process.execPath, COMMAND, ...listed(args)];
  const line = `stty cols 200; exec ${words.map((word) => `'${word}'`).join(" ")}`;
  const scriptArgs =
    process.platform === "linux" ? `-qec "$0" /dev/null` : `-q /dev/null sh -c "$0"`;
  // Node's own pipes are sockets, which the BSD `script` refuses; `cat` puts a real pipe between.
  // It starts in a subshell, because the Linux `script` would wait for a child of its own.
  const shell = `exec 3< <(cat <&0 2>/dev/null &); wait $! 2>&-; exec script ${scriptArgs} <&3`;
  return watch(spawn("bash", ["-c", shell, line], processOptions(cwd, env)));
}

function watch(child) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => undefined);
  const ended = new Promise((resolve) => {
    child.on("close", (status, signal) => resolve({ status, signal, ...output, screen: screen() }));
  });
  onTestFinished(() => {
    child.kill("SIGKILL");
  });

  const screen = () => stripVTControlCharacters(output.stdout).replaceAll("\r", "");
  let seen = 0;

  /** Waits for new output that matches, and returns the match. */
  async function waitFor(expected) {
    while (true) {
      const fresh = screen().slice(seen);
      const match = typeof expected === "string" ? findText(fresh, expected) : expected.exec(fresh);
      if (match) {
        seen += match.index + match[0].length;
        return match;
      }
      const more = new Promise((resolve) => child.stdout.once("data", () => resolve(true)));
      if ((await Promise.race([more, ended])) !== true) {
        throw new Error(`Ended without showing ${expected}:\n${screen()}${output.stderr}`);
      }
    }
  }

  const type = (keys) => child.stdin.write(keys);
  async function answer(prompt, text) {
    await waitFor(prompt);
    type(`${text}\r`);
  }
  return { child, ended, waitFor, type, answer };
}

function findText(text, wanted) {
  const index = text.indexOf(wanted);
  return index < 0 ? undefined : { 0: wanted, index };
}

function listed(args) {
  return typeof args === "string" ? args.split(" ").filter(Boolean) : args;
}
