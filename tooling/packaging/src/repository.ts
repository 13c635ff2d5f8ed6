import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

const RELATIVE_LINK = /(?<=\]\()\.\.\/[^)]+/g;

/**
 * Tells a package where it comes from, just before it is published. Trusted publishing needs the
 * `repository` field, and a README's links must work away from the repository.
 */
export function pointAtRepository(root: string, directory: string, url: string): void {
  const manifestPath = join(root, directory, "package.json");
  const manifest = JSON.parse(readFileSync(manifestPath, "utf8"));
  const repository = { type: "git", url: `git+${url}.git`, directory };
  writeFileSync(manifestPath, `${JSON.stringify({ ...manifest, repository }, undefined, 2)}\n`);

  const readmePath = join(root, directory, "README.md");
  const readme = readFileSync(readmePath, "utf8").replace(
    RELATIVE_LINK,
    (link) => `${url}/blob/main/${posix.join(directory, link)}`,
  );
  writeFileSync(readmePath, readme);
}
