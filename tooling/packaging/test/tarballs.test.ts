import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { readPage, runModule } from "@reckoner/docs";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, test } from "vitest";
import { install, pack, typeErrors } from "../src/consumer.ts";
import { LIBRARIES, ROOT } from "../src/libraries.ts";

/** Packs and installs a package, checks what all have in common, and says where it all is. */
async function installAlone(name, folder) {
  const tarball = pack(folder);
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);

  const project = install(tarball);
  const installed = join(project, "node_modules", name);
  const files = readdirSync(installed).filter((file) => file !== "CHANGELOG.md");
  expect(files).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  return { bytes, project, installed };
}

for (const { name, folder, entries } of LIBRARIES) {
  test(`${name} works from its tarball`, async () => {
    const { bytes, project, installed } = await installAlone(name, folder);

    // TypeScript's old node10 resolution knows nothing of entries other than the main one.
    const { problems } = await checkPackage(createPackageFromTarballData(bytes));
    const isOutOfReach = (problem) =>
      problem.resolutionKind === "node10" && problem.entrypoint !== ".";
    expect(problems.filter((problem) => !isOutOfReach(problem))).toEqual([]);

    const uses = entries.map(({ specifier }, index) => {
      const { imported, required } = exportedNames(specifier, project);
      expect(imported).not.toEqual([]);
      expect(required).toEqual(imported);
      return `import * as entry${index} from "${specifier}";
        ${imported.map((value) => `entry${index}.${value};`).join("\n")}
        // @ts-expect-error: the types are real, and not \`any\`
        entry${index}.nothingOfTheKind;`;
    });
    const code = uses.join("\n");
    expect(typeErrors(project, { "module.mts": code, "script.cts": code })).toEqual([]);

    const readme = join(installed, "README.md");
    expect(readFileSync(readme, "utf8")).toContain(`npm install ${name}`);
    const { modules } = readPage(readme);
    expect(modules).not.toEqual([]);
    for (const example of modules) {
      if (name !== "@reckoner/io-node" && example.text.includes("@reckoner/io-node")) {
        install(pack(join(ROOT, "packages/io-node")), project);
      }
      expect(runModule(example, project)).toEqual([]);
    }
  });
}

test("the command works from its tarball, with the licences of what it bundles", async () => {
  const { project, installed } = await installAlone("@reckoner/cli", join(ROOT, "apps/cli"));
  const output = execFileSync(
    join(project, "node_modules/.bin/reckoner"),
    ["stamp-duty", "--date", "2021-12-16"],
    { cwd: project, input: "SC\n1\n1,200,000\n", encoding: "utf8" },
  );
  expect(output).toContain("BSD: $32,600");

  const licences = readFileSync(join(installed, "dist/THIRD-PARTY-LICENCES.txt"), "utf8");
  expect(licences).toMatch(/^commander .*Permission is hereby granted/ms);
  expect(licences).toMatch(/^csv-parse /m);
});

function exportedNames(specifier, project) {
  const script = `import("${specifier}").then((imported) => console.log(JSON.stringify({
    imported: Object.keys(imported).sort(),
    required: Object.keys(require("${specifier}")).sort(),
  })))`;
  return JSON.parse(execFileSync(process.execPath, ["-e", script], { cwd: project, env: {} }));
}
