import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

/** @type {{ exports: Record<string, string>, publishConfig: { exports: Record<string, unknown> } }} */
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const publicEntries = Object.entries(manifest.exports)
  .filter(([path]) => path in manifest.publishConfig.exports)
  .map(([path, source]) => [path === "." ? "index" : path.slice("./".length), source]);

/** Builds a library's public entries, with the workspace packages that they use bundled in. */
export default defineConfig({
  entry: Object.fromEntries(publicEntries),
  format: ["esm", "cjs"],
  target: "es2023",
  dts: { eager: true },
  // Fails the build if a public entry reaches a third-party package, as it would through `tables`.
  deps: { onlyBundle: [] },
  logLevel: "error",
});
