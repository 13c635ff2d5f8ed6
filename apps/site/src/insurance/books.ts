import { browserFile } from "../kit/storage/browser-file.ts";

/** The person's own ledger, or the sample. The sample is only ever in memory, so they cannot mix. */
export type Book = "own" | "sample";

export const OWN_KEY = "insurance/claims.txt";

export const ownFile = browserFile(OWN_KEY);

/** A worker cannot ask the browser to keep what it has saved, so the page asks for it. */
export function askToKeep(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
