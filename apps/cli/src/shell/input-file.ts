import { fstatSync, statSync } from "node:fs";
import { type InputFile, inputFile } from "@reckoner/io-node";
import { usageError } from "./errors.ts";

/** Opens a file that the command reads, or stdin for `-`. */
export async function openInput(path: string): Promise<InputFile> {
  const file = await inputFile(path);
  refuseOutputOnto(path);
  return file;
}

/** After `>> FILE`, a command would spoil the file that it reads, and might never reach its end. */
export function refuseOutputOnto(path: string): void {
  const output = fstatSync(1);
  if (!output.isFile() || !isSameFile(path, output)) return;
  const name = path === "-" ? "standard input" : path;
  throw usageError(`The output is going to ${name}, which is being read. Send it to another file.`);
}

function isSameFile(path: string, other: { dev: number; ino: number }): boolean {
  try {
    const { dev, ino } = path === "-" ? fstatSync(0) : statSync(path);
    return dev === other.dev && ino === other.ino;
  } catch {
    // Whatever reads it will say what is wrong with it.
    return false;
  }
}
