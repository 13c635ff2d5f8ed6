import { once } from "node:events";
import type { Line } from "@reckoner/io";
import { paint, wantsColour } from "@reckoner/io-node/internal";

/** A result for a person, on stdout. */
export function print(lines: readonly Line[]): void {
  const colour = wantsColour(process.stdout);
  process.stdout.write(lines.map((line) => `${paint(line, colour)}\n`).join(""));
}

/** A result for a program, on stdout: the command's one JSON document. */
export function printJson(document: unknown): void {
  process.stdout.write(`${jsonText(document, 2)}\n`);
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
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
}

/** Anything that is not the result, on stderr. */
export function notice(line: Line): void {
  const clearProgress = process.stderr.isTTY ? "\r\u001b[K" : "";
  process.stderr.write(`${clearProgress}${paint(line, wantsColour(process.stderr))}\n`);
}

/** JSON with seeds as strings, and with the controls that JSON allows escaped for a terminal. */
export function jsonText(value: unknown, indent?: number): string {
  const text = JSON.stringify(
    value,
    (_, part) => (typeof part === "bigint" ? `${part}` : part),
    indent,
  );
  return text.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
