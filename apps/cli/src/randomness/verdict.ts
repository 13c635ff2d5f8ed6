import type { InputFile } from "@reckoner/io-node";
import { parseAlpha, type Verdict } from "@reckoner/randomness/batteries";
import { orUsageError, usageError } from "../shell/errors.ts";
import { openInput } from "../shell/input-file.ts";

/** The flags of every command that gives a verdict. */
export interface VerdictFlags {
  readonly alpha?: string;
  readonly failOnBias?: boolean;
  readonly json?: boolean;
}

export function alphaFrom({ alpha }: VerdictFlags): number | undefined {
  return alpha === undefined ? undefined : orUsageError(parseAlpha(alpha), "--alpha");
}

/** With no file named, data may be piped in. A keyboard is not waited on unless `-` asks for it. */
export function fileOrPipe(path: string | undefined): Promise<InputFile> {
  if (path === undefined && process.stdin.isTTY) {
    throw usageError("Name a file to test, or pipe the data in.");
  }
  return openInput(path ?? "-");
}

export function setStatus(verdict: Verdict, flags: VerdictFlags): void {
  if (flags.failOnBias && verdict === "biased") process.exitCode = 1;
}
