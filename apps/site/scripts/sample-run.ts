import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Program } from "../src/console/catalogue.ts";
import { type FlagTexts, flagWords } from "../src/console/flags.ts";

const COMMAND = createRequire(import.meta.url).resolve("@reckoner/cli/dist/reckoner.cjs");

/** A whole run of each program. The manual's pictures show these, and the browser tests play them. */
const SCRIPTS: Record<string, { flags: FlagTexts; answers: readonly string[] }> = {
  "stamp-duty": { flags: { date: "2021-12-16" }, answers: ["SC", "1", "1,200,000"] },
  arithmetic: {
    flags: { seed: "1" },
    answers: ["2", "9", "12", "2", "11", "72", "1", "48", "192", "102"],
  },
  // Too few players, an elimination, a round that everyone misses, and the win.
  knockout: { flags: { seed: "1" }, answers: ["1", "3", "1", "2", "1", "4", "11", "13", "48"] },
  randomness: { flags: { seed: "3231" }, answers: ["1 20", "1", "100", "100", "-1"] },
  insurance: { flags: {}, answers: ["1", "D", "1", "C", "1000", "2", "0"] },
  mastermind: {
    flags: { code: "YBRP" },
    answers: ["2", "Ann", "Ben", "BORY", "YBOG", "YBPR", "YBRP", "n"],
  },
};

export interface SampleRun {
  readonly flags: FlagTexts;
  readonly answers: readonly string[];
  readonly commandLine: string;
  readonly lines: readonly string[];
  /** The text of the file that it wrote, if it writes one. */
  readonly written: string | undefined;
}

/** Runs a program's sample through the built command, in an empty folder. */
export function sampleRun(program: Program): SampleRun {
  const script = SCRIPTS[program.id];
  if (script === undefined) throw new Error(`There is no sample run of ${program.id}.`);

  const words = [...program.command, ...flagWords(program.flags, script.flags)];
  const cwd = mkdtempSync(join(tmpdir(), "reckoner-"));
  try {
    const input = `${script.answers.join("\n")}\n`;
    const output = execFileSync(process.execPath, [COMMAND, ...words], { cwd, input });
    return {
      ...script,
      commandLine: `reckoner ${words.join(" ")}`,
      lines: String(output).trimEnd().split("\n"),
      written: program.fileName && readFileSync(join(cwd, program.fileName), "utf8"),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
