import { rmdirSync, rmSync } from "node:fs";
import { chmod, mkdir, readdir, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@reckoner/values";
import { finalPath, statOrdinaryFile } from "./disk.ts";
import { fileFailure, unlessMissing } from "./file-failure.ts";
import { draftPath, removeAbandonedDrafts, tidyIfEnded } from "./leftovers.ts";
import { describeOwner, hasEnded, newOwnerName } from "./owner.ts";

// A lock is the folder FILE.lock, holding one empty file that is named for its holder. It is taken
// by renaming a prepared folder onto that name, which fails while the name holds anything. Only a
// dead holder's file is ever removed, never an old one: a slow writer is still a writer.

/** How long to wait for any one holder, in milliseconds. */
const PATIENCE = 120_000;

/** Runs `work` while holding the file's lock, and gives it the path with all links followed. */
export async function withLock<Value>(
  path: string,
  work: (finalPath: string) => Promise<Value>,
  patience = PATIENCE,
): Promise<Value> {
  const holder = newOwnerName();
  let target: string;
  try {
    await statOrdinaryFile(path);
    target = await finalPath(path);
    await acquire(target, holder, patience);
  } catch (error) {
    throw fileFailure("write", path, error);
  }

  const stopWatching = tidyIfEnded(() => release(target, holder));
  try {
    await removeAbandonedDrafts(target);
    return await work(target);
  } finally {
    release(target, holder);
    stopWatching();
  }
}

async function acquire(path: string, holder: string, patience: number): Promise<void> {
  const lock = lockOf(path);
  let waitingFor: { holder: string | undefined; since: number } | undefined;
  while (true) {
    const current = await holderOf(lock);
    if (current === undefined && (await tryToTake(path, holder))) return;
    if (current !== undefined && hasEnded(current)) {
      await rm(join(lock, current), { force: true });
      continue;
    }

    if (waitingFor === undefined || waitingFor.holder !== current) {
      waitingFor = { holder: current, since: performance.now() };
    }
    if (performance.now() - waitingFor.since > patience) {
      const who = current === undefined ? "another program" : describeOwner(current);
      throw new Error(`${who} is holding it. Try again, or if that has ended, remove ${lock}`);
    }
    await sleep(2 + Math.random() * 20);
  }
}

async function holderOf(lock: string): Promise<string | undefined> {
  try {
    return (await unlessMissing(readdir(lock)))?.[0];
  } catch (error) {
    if (errorCode(error) !== "ENOTDIR") throw error;
    throw new Error(`a file stands where its lock must go. Move or remove ${lock}`);
  }
}

async function tryToTake(path: string, holder: string): Promise<boolean> {
  const prepared = draftPath(path);
  await mkdir(prepared);
  try {
    // Whoever may write to a shared folder must be able to clear a dead holder away.
    await chmod(prepared, (await stat(dirname(path))).mode | 0o700).catch(() => undefined);
    await writeFile(join(prepared, holder), "");
    // Windows will not rename onto a folder, even an empty one.
    if (process.platform === "win32") await rmdir(lockOf(path)).catch(() => undefined);
    await rename(prepared, lockOf(path));
    return true;
  } catch (error) {
    await rm(prepared, { recursive: true, force: true });
    const taken = ["ENOTEMPTY", "EEXIST", ...(process.platform === "win32" ? ["EPERM"] : [])];
    if (taken.includes(errorCode(error) ?? "")) return false;
    throw error;
  }
}

function release(path: string, holder: string): void {
  try {
    rmSync(join(lockOf(path), holder));
    rmdirSync(lockOf(path));
  } catch {
    // The next writer has moved in already; or else the lock lapses when this process ends.
  }
}

function lockOf(path: string): string {
  return `${path}.lock`;
}
