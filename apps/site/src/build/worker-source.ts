import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { ViteUserConfig } from "astro";
import { build, type Plugin } from "esbuild";

const SUFFIX = "?worker-source";

const rawText: Plugin = {
  name: "raw-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?raw", "")),
      namespace: "raw",
    }));
    onLoad({ filter: /./, namespace: "raw" }, async ({ path }) => ({
      contents: await readFile(path),
      loader: "text",
    }));
  },
};

/**
 * `./file.ts?worker-source` is the address of that file as one script. The sandbox may load nothing,
 * so the page fetches the script and hands it over as text.
 */
export function workerSource(): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "worker-source",
    enforce: "pre",
    async load(id, options) {
      if (!id.endsWith(SUFFIX)) return undefined;
      if (options?.ssr) return 'export default "";';
      const path = id.slice(0, -SUFFIX.length);
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        format: "iife",
        external: ["node:*", "ws"],
        define: { "import.meta.url": '"sandbox:/"' },
        plugins: [rawText],
        logLevel: "error",
      });
      const source = outputFiles[0]?.text ?? "";
      if (this.environment.mode === "dev")
        return `export default URL.createObjectURL(new Blob([${JSON.stringify(source)}]));`;
      const asset = this.emitFile({ type: "asset", name: `${basename(path, ".ts")}.js`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
    },
  };
}
