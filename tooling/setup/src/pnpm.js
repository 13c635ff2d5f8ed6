import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { announce, manifest, ROOT, SETUP_FOLDER, SetupError } from "./checkout.js";

const PNPM_FOLDER = join(SETUP_FOLDER, manifest.packageManager);

/** Settings of the npm that called us, such as `-g`, which must not reach an install of ours. */
const CALLERS_SETTINGS =
  /^npm_config_(global|location|prefix|local_prefix|omit|dry_run|package_lock_only|silent|loglevel)$/i;

export const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/") === true;

/** On Windows a `pnpm` on the PATH may be a batch file, which only a shell can start. */
export const PNPM =
  (calledByPnpm && process.env.npm_execpath?.match(/.*pnpm(\.exe)?$/)?.[0]) || "pnpm";

/**
 * Installs the dependencies of one package and of those it uses, or else of the whole workspace.
 * @param {string} [packageName]
 */
export function install(packageName) {
  if (!calledByPnpm && !existsSync(PNPM_FOLDER)) installPnpm();
  const filter = packageName === undefined ? [] : ["--filter", `${packageName}...`];
  const options = ["--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"];
  setUpWith(PNPM, ["install", ...options, ...filter]);
}

/**
 * A step of set-up. It leaves stdin and stdout to the program, and is silent unless it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function setUpWith(program, args, cwd = ROOT) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: environment(),
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return;
  const output = error?.message ?? `${stdout}${stderr}`.trim();
  throw new SetupError(`${output}\n\nSet-up stopped at: ${program} ${args.join(" ")}`);
}

/**
 * Runs pnpm on this process's own streams, and ends the process if it fails.
 * @param {string[]} args
 */
export function pnpm(...args) {
  const options = { cwd: ROOT, env: environment() };
  const { status, signal, error } = spawnSync(PNPM, args, { ...options, stdio: "inherit" });
  if (error) throw new SetupError(`pnpm did not start: ${error.message}`);
  if (status !== 0) process.exit(signal ? 128 + constants.signals[signal] : status);
}

/** Installs beside its final place and then renames, so that half an install is never used. */
function installPnpm() {
  announce(`Installing ${manifest.packageManager} in ${SETUP_FOLDER} …`);
  const draft = `${PNPM_FOLDER}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  writeFileSync(join(draft, "package.json"), "{}");

  const args = ["install", manifest.packageManager, "--ignore-scripts", "--include=optional"];
  // On Windows `npm` is a batch file, which only a shell can start.
  const { npm_execpath: npm } = process.env;
  if (npm?.endsWith("npm-cli.js")) setUpWith(process.execPath, [npm, ...args], draft);
  else setUpWith("npm", args, draft);
  renameSync(draft, PNPM_FOLDER);
}

function environment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !CALLERS_SETTINGS.test(name) && name.toUpperCase() !== "PATH",
  );
  return {
    ...Object.fromEntries(inherited),
    // Turborepo looks for pnpm here too.
    PATH: [...pnpmPath(), process.env.PATH].join(delimiter),
    ASTRO_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
  };
}

/** pnpm is a native program, in a package for each platform. npm installs the one that fits. */
function pnpmPath() {
  const scope = join(PNPM_FOLDER, "node_modules", "@pnpm");
  if (!existsSync(scope)) return [];
  return readdirSync(scope)
    .toSorted()
    .map((name) => join(scope, name));
}
