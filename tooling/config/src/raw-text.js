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
      return { code: `export default ${JSON.stringify(text)};`, moduleType: "js" };
    },
  };
}
