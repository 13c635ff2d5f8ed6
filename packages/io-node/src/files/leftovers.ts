import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { hasEnded, newOwnerName } from "./owner.ts";

const DRAFT_ENDING = ".draft";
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
  // Unheard, a file's size limit would end the process, where it should only fail the write.
  const carryOn = (): void => undefined;
  process.on("SIGXFSZ", carryOn);
  const stopWatching = onExit(() => {
    try {
      tidy();
    } catch {
      // The next writer finds that its owner has ended, and removes it.
    }
  });
  return () => {
    stopWatching();
    process.off("SIGXFSZ", carryOn);
  };
}

/** Cut, so that the draft of a file with the longest of names can still be named. */
function draftOpening(path: string): string {
  return `.${[...basename(path)].slice(0, 24).join("")}.`;
}
