import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchFolder } from "@reckoner/testing";
import { expect, test } from "vitest";
import { LIBRARIES, ROOT } from "../src/libraries.ts";
import { pointAtRepository } from "../src/repository.ts";

const URL = "https://example.com/owner/reckoner";

test.each([...LIBRARIES.map(({ folder }) => `packages/${basename(folder)}`), "apps/cli"])(
  "%s is published with its repository, and a link to the manual there",
  (directory) => {
    const root = scratchFolder();
    const read = (name) => readFileSync(join(root, directory, name), "utf8");
    for (const name of ["package.json", "README.md"]) {
      cpSync(join(ROOT, directory, name), join(root, directory, name));
    }
    expect(JSON.parse(read("package.json")).repository).toBeUndefined();

    pointAtRepository(root, directory, URL);
    expect(JSON.parse(read("package.json")).repository).toEqual({
      type: "git",
      url: `git+${URL}.git`,
      directory,
    });
    expect(read("README.md")).toContain(`](${URL}/blob/main/apps/site/docs/`);
    expect(read("README.md")).not.toContain("](..");
  },
);
