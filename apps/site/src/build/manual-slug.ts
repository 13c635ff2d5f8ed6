import { fileURLToPath } from "node:url";

export const MANUAL_FOLDER = fileURLToPath(new URL("../../docs", import.meta.url));

/** A page's route, from its path in the manual's folder: `limits.md` is at `docs/limits`. */
export function manualSlug(path: string): string {
  return `docs/${path.replaceAll("\\", "/")}`.replace(/(\/index)?\.md$/, "");
}
