import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFiles } from "@reckoner/testing";
import ts from "typescript";

/** Packs a package that has been built, as a release does, and returns the tarball's path. */
export function pack(folder: string): string {
  const destination = scratchFolder();
  const args = ["pack", "--config.ignore-scripts=true", "--pack-destination", destination];
  // On Windows, `pnpm` may be a batch file, which only a shell can start.
  const { npm_execpath: path = "" } = process.env;
  execFileSync(/pnpm(\.exe)?$/.test(path) ? path : "pnpm", args, { cwd: folder, stdio: "pipe" });
  return join(destination, ...readdirSync(destination));
}

/** Installs a tarball into a user's project. Being offline shows that it needs nothing else. */
export function install(tarball: string, project = scratchFolder()): string {
  const args = ["install", "--prefix", project, "--offline", "--cache", scratchFolder(), tarball];
  const env = { PATH: process.env.PATH, HOME: project };
  execFileSync("npm", args, { cwd: project, env, stdio: "pipe" });
  return project;
}

/** What a strict compiler without Node's or the DOM's types says of these files in a project. */
export function typeErrors(project: string, files: Readonly<Record<string, string>>): string[] {
  writeFiles(project, files);
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(project, name)),
    {
      module: ts.ModuleKind.Node16,
      lib: ["lib.es2023.d.ts"],
      types: [],
      strict: true,
      skipDefaultLibCheck: true,
    },
  );
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
}
