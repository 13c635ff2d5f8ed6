import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Ignored by git. It holds pnpm, the lock and the fingerprint of the last build. */
export const SETUP_FOLDER = join(ROOT, ".setup");

/** @type {{ packageManager: string, engines: { node: string }, bin: { reckoner: string } }} */
export const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** A step that failed and has explained itself, so that no stack trace is wanted. */
export class SetupError extends Error {}

/** @param {string} message */
export function announce(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * The file's text, or nothing if it is not there.
 * @param {string} path
 */
export function readIfPresent(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function hasCode(error, code) {
  return error instanceof Error && "code" in error && error.code === code;
}
