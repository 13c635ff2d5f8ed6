import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Takes a package's folder from the path of one of its files. */
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/**
 * Writes the licence of every package that went into a bundle beside it, as those licences ask.
 * @returns {import("tsdown").Rolldown.Plugin}
 */
export function bundledLicences() {
  return {
    name: "bundled-licences",
    generateBundle(_, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
      const source = [...new Set(folders)]
        .map(notice)
        .sort()
        .join(`\n${"-".repeat(80)}\n\n`);
      if (source) this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENCES.txt", source });
    },
  };
}

/** @param {string} folder */
function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (file === undefined) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}
