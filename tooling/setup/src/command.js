import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { announce, manifest, ROOT, readIfPresent, SETUP_FOLDER } from "./checkout.js";
import { alone } from "./lock.js";
import { install, PNPM, setUpWith } from "./pnpm.js";

const COMMAND = join(ROOT, manifest.bin.reckoner);
const LAST_BUILD = join(SETUP_FOLDER, "last-build");
const SOURCE_FOLDERS = ["apps/cli", "packages", "tooling/config"];
const NOT_SOURCE = /^(\..*|node_modules|dist|test|.*\.(test|fixture)\.ts|.*\.md)$/;

/** Builds the command, unless it was last built from these very sources. */
export async function buildCommand() {
  if (isUpToDate()) return;
  await alone(() => {
    if (isUpToDate()) return;
    announce("Building Reckoner. This happens once, and again when its source changes …");
    install("@reckoner/cli");
    setUpWith(PNPM, ["--filter", "@reckoner/cli", "run", "build"]);
    writeFileSync(LAST_BUILD, fingerprint());
  });
}

/**
 * Becomes the command. In one process its input, its exit status and Ctrl-C need no passing on.
 * @param {string[]} args
 */
export function runCommand(args) {
  // npm runs a script in the package's folder, and notes here where it was called from.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  process.argv = [process.execPath, COMMAND, ...args];
  createRequire(import.meta.url)(COMMAND);
}

function isUpToDate() {
  return existsSync(COMMAND) && readIfPresent(LAST_BUILD) === fingerprint();
}

/** Covers the bundle too, in case something else has since built it from other sources. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const path of [
    "pnpm-lock.yaml",
    manifest.bin.reckoner,
    ...SOURCE_FOLDERS.flatMap(filesIn),
  ]) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}
