import { readFileSync } from "node:fs";
/** A profile as the first release wrote it. Every release must open it, so it is never edited. */
export const SAMPLE = readFileSync(new URL("profile-version-1.txt", import.meta.url), "utf8");
