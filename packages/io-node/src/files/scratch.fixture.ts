import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The path of `lines.txt` in a folder that is removed when the test ends. */
export function scratchFile(content) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reckoner-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, "lines.txt");
  if (content !== undefined) writeFileSync(path, content);
  return { path, folder, names: () => readdirSync(folder).sort() };
}
