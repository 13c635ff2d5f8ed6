import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const SUFFIX = "?raw";

/**
 * Lets `./file?raw` be imported as text, as Vite does.
 * @returns {import("tsdown").Rolldown.Plugin}
 */
export function rawText() {
  return {
    name: "raw-text",
    resolveId: (source, importer = "") =>
      source.endsWith(SUFFIX) ? join(dirname(importer), source) : null,
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const text = await readFile(id.slice(0, -SUFFIX.length), "utf8");
      // Quoted twice, or publint would take a starter's `export` line for the bundle's own.
      const quoted = JSON.stringify(JSON.stringify(text));
      return { code: `export default JSON.parse(${quoted});`, moduleType: "js" };
    },
  };
}
