import { mkdir, readdir } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode } from "@reckoner/values";
import { fileFailure, unlessMissing } from "./file-failure.ts";

/** Makes a folder, and any above it that are missing. One that is already there will do. */
export async function makeFolder(path: string): Promise<void> {
  await makeWithParents(path).catch((error: unknown) => {
    throw fileFailure("write", path, error);
  });
}

/** The names in a folder. One that is not there has none. */
export async function namesInFolder(path: string): Promise<string[]> {
  const names = await unlessMissing(readdir(path)).catch((error: unknown) => {
    throw fileFailure("read", path, error);
  });
  return names ?? [];
}

/** Node's own `recursive` never returns where a folder exists but takes no others, as /proc does. */
async function makeWithParents(path: string): Promise<void> {
  try {
    await makeUnlessThere(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || dirname(path) === path) throw error;
    await makeWithParents(dirname(path));
    await makeUnlessThere(path);
  }
}

async function makeUnlessThere(path: string): Promise<void> {
  await mkdir(path).catch((error: unknown) => {
    if (errorCode(error) !== "EEXIST") throw error;
  });
}
