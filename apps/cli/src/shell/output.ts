import { once } from "node:events";
import type { Line } from "@reckoner/io";
import { paint, standardOutput, wantsColour } from "@reckoner/io-node/text";
import type { Assumption } from "@reckoner/values";
import { printJson } from "./json.ts";
import { withFlags } from "./wording.ts";

/** A result for a person, on stdout. */
export function print(lines: readonly Line[]): void {
  const colour = wantsColour(standardOutput());
  standardOutput().write(lines.map((line) => `${paint(line, colour)}\n`).join(""));
}

/** Prints the result as `--json` asks: as it is, or as the lines that describe it. */
export function printResult<Value>(
  result: Value,
  describe: (result: Value) => readonly Line[],
  flags: { readonly json?: boolean },
): void {
  if (flags.json) printJson(result);
  else print(describe(result));
}

/** Output of any length, on stdout, made no faster than it is read. */
export async function printStream(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  for await (const piece of pieces) {
    if (!standardOutput().write(piece)) await once(standardOutput(), "drain");
  }
}

/** Anything that is not the result, on stderr. */
export function notice(line: Line): void {
  const clearProgress = process.stderr.isTTY ? "\r\u001b[K" : "";
  process.stderr.write(`${clearProgress}${paint(line, wantsColour(process.stderr))}\n`);
}

export function noticeAssumptions(assumptions: readonly Assumption[]): void {
  for (const assumption of assumptions) notice(withFlags(assumption).message);
}
