import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { hasEnded, newOwnerName } from "./owner.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const DRAFT_ENDING = ".draft";

/** Oldest first. */
const pending = new Set<() => void>();

/** A new hidden name beside a file, for something that will be renamed into place. */
export function draftPath(path: string): string {
  return join(dirname(path), `${draftOpening(path)}${newOwnerName()}${DRAFT_ENDING}`);
}

/** Removes the drafts that killed processes left beside a file. One that will not go does no harm. */
export async function removeAbandonedDrafts(path: string): Promise<void> {
  const opening = draftOpening(path);
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const isDraft = name.startsWith(opening) && name.endsWith(DRAFT_ENDING);
    if (isDraft && hasEnded(name.slice(opening.length, -DRAFT_ENDING.length))) {
      await rm(join(dirname(path), name), { recursive: true }).catch(() => undefined);
    }
  }
}

/** Runs `tidy` if Ctrl-C or the like ends the process before the returned function is called. */
export function tidyIfEnded(tidy: () => void): () => void {
  if (pending.size === 0) watch("on");
  pending.add(tidy);
  return () => {
    pending.delete(tidy);
    if (pending.size === 0) watch("off");
  };
}

/** Cut, so that the draft of a file with the longest of names can still be named. */
function draftOpening(path: string): string {
  return `.${[...basename(path)].slice(0, 24).join("")}.`;
}

function watch(turn: "on" | "off"): void {
  for (const signal of SIGNALS) process[turn](signal, onSignal);
  process[turn]("exit", tidyAll);
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that listens for the signal itself may carry on, and then needs its lock and draft.
  if (process.listenerCount(signal) > 1) return;
  tidyAll();
  process.kill(process.pid, signal);
}

function tidyAll(): void {
  watch("off");
  for (const tidy of [...pending].reverse()) {
    try {
      tidy();
    } catch {
      // The next writer finds that its owner has ended, and removes it.
    }
  }
}
