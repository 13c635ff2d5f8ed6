import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { scratchFolder, shellWords } from "@reckoner/testing";
import type { Fault, Passage } from "./page.ts";
import { mismatch, showsLines } from "./shown-output.ts";

const PAGE_MILLISECONDS = 100_000;

/** A `$` line with its continuations or its here-document, and then all up to the next one. */
const STEP = /^\$ ((?:.*\\\n)*(?:.*<<-? ?['"]?(\w+).*\n(?:.*\n)*?\2\n|.*\n))((?:(?!\$ ).*\n)*)/gm;

/** Runs a page's commands in one shell and one folder, with `reckoner` on the PATH. */
export function runSessions(sessions: readonly Passage[], reckoner: string): Fault[] {
  const unrunnable = sessions.find((session) => !session.text.startsWith("$ "));
  if (unrunnable) return [{ line: unrunnable.line, message: "Start a console block with `$ `." }];

  const steps = sessions.flatMap(({ line, text }) =>
    [...`${text}\n`.matchAll(STEP)].map(({ 1: command, 3: shown = "", index }) => ({
      line: line + text.slice(0, index).split("\n").length - 1,
      command,
      shown,
    })),
  );

  const home = scratchFolder();
  const outputOf = (step: number): string => join(home, `${step}.txt`);
  const script = steps.map(
    ({ command }, step) => `{ ${command}} >${shellWords(outputOf(step))} 2>&1`,
  );
  symlinkSync(reckoner, join(home, "reckoner"));
  mkdirSync(join(home, "work"));
  const { stderr } = spawnSync("bash", ["--norc", "-c", script.join("\n")], {
    cwd: join(home, "work"),
    env: {
      PATH: [home, dirname(process.execPath), process.env.PATH].join(delimiter),
      HOME: home,
      RECKONER_HOME: join(home, "data"),
    },
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    timeout: PAGE_MILLISECONDS,
  });

  return steps.flatMap(({ line, shown }, step) => {
    if (!existsSync(outputOf(step))) return { line, message: `This never ran. ${stderr}` };
    const printed = readFileSync(outputOf(step), "utf8");
    return showsLines(shown, printed) ? [] : mismatch(line, shown, printed);
  });
}
