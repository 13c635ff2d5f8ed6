import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { API_PAGES, checkPage, MANUAL } from "../src/check-page.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const inside = (folder, options) =>
  readdirSync(join(ROOT, folder), options).map((name) => `${folder}/${name}`);

const readmes = ["apps", "packages", "tooling"]
  .flatMap((folder) => inside(folder))
  .map((folder) => `${folder}/README.md`);
const manual = inside(MANUAL, { recursive: true }).filter(
  (path) => path.endsWith(".md") && !path.startsWith(API_PAGES),
);

for (const page of ["README.md", ...readmes, ...manual]) {
  if (!existsSync(join(ROOT, page))) continue;
  test(page, () => {
    const faults = checkPage(ROOT, page);
    if (faults.length > 0) expect.fail(`\n${faults.join("\n\n")}`);
  });
}
