import { mkdir, readdir, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@reckoner/values";
import { finalPath, uniqueTag } from "./disk.ts";
import { fileFailure, unlessMissing } from "./file-failure.ts";

// A lock is the folder FILE.lock, holding one empty file that is named for its holder. It is taken
// by renaming a prepared folder onto that name, which fails while the name holds anything. Only a
// dead holder's file is ever removed, never an old one: a slow writer is still a writer.

/** How long to wait for any one holder, in milliseconds. */
const PATIENCE = 120_000;
const HOLDER_NAME = /^(?<host>.*)@(?<pid>\d+)-\w*$/;

/** Runs `work` while holding the file's lock, and gives it the path with all links followed. */
export async function withLock<Value>(
  path: string,
  work: (finalPath: string) => Promise<Value>,
  patience = PATIENCE,
): Promise<Value> {
  const holder = `${thisHost()}@${uniqueTag()}`;
  let target: string;
  try {
    target = await finalPath(path);
    await acquire(`${target}.lock`, holder, patience);
  } catch (error) {
    throw fileFailure("write", path, error);
  }

  try {
    return await work(target);
  } finally {
    await release(`${target}.lock`, holder);
  }
}

async function acquire(lock: string, holder: string, patience: number): Promise<void> {
  let waitingFor = { holder: "", since: 0 };
  while (true) {
    const [current] = (await unlessMissing(readdir(lock))) ?? [];
    if (current === undefined) {
      if (await tryToTake(lock, holder)) return;
    } else if (await isDead(current)) {
      await rm(join(lock, current), { force: true });
    } else {
      if (current !== waitingFor.holder) waitingFor = { holder: current, since: Date.now() };
      if (Date.now() - waitingFor.since > patience) throw stillHeld(lock, current);
      await sleep(2 + Math.random() * 20);
    }
  }
}

async function tryToTake(lock: string, holder: string): Promise<boolean> {
  const prepared = `${lock}-${uniqueTag()}`;
  await mkdir(prepared);
  try {
    await writeFile(join(prepared, holder), "");
    // Windows will not rename onto a folder, even an empty one.
    if (process.platform === "win32") await rmdir(lock).catch(() => undefined);
    await rename(prepared, lock);
    return true;
  } catch (error) {
    await rm(prepared, { recursive: true, force: true });
    const taken = ["ENOTEMPTY", "EEXIST", ...(process.platform === "win32" ? ["EPERM"] : [])];
    if (taken.includes(errorCode(error) ?? "")) return false;
    throw error;
  }
}

/** Never fails: the work is done by now, and a lock left behind lapses when this process ends. */
async function release(lock: string, holder: string): Promise<void> {
  await rm(join(lock, holder), { force: true }).catch(() => undefined);
  await rmdir(lock).catch(() => undefined);
}

/** A holder on another machine cannot be asked, so it counts as alive. */
async function isDead(holder: string): Promise<boolean> {
  const { host, pid } = HOLDER_NAME.exec(holder)?.groups ?? {};
  if (host !== thisHost()) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
  // A killed process still answers until its parent collects it. Linux lists it as a zombie.
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return /^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status);
}

function stillHeld(lock: string, holder: string): Error {
  const { host, pid } = HOLDER_NAME.exec(holder)?.groups ?? {};
  const who = pid === undefined ? holder : `process ${pid} on ${host}`;
  return new Error(`${who} is holding it. Try again, or if that has ended, remove ${lock}`);
}

function thisHost(): string {
  return encodeURIComponent(hostname());
}
