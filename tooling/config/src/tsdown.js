import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

/** @type {{ exports: Record<string, string>, publishConfig: { exports: Record<string, unknown> }, devDependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const publicEntries = Object.entries(manifest.exports)
  .filter(([path]) => path in manifest.publishConfig.exports)
  .map(([path, source]) => [path === "." ? "index" : path.slice("./".length), source]);

// The compiler starts afresh for each file that is not listed, which takes three times as long.
const bundledSources = ["io", "randomness", "values"]
  .filter((name) => `@reckoner/${name}` in manifest.devDependencies)
  .map((name) => `../${name}/src`);

/** Builds a library's public entries, with the workspace packages that they use bundled in. */
export default defineConfig({
  entry: Object.fromEntries(publicEntries),
  format: ["esm", "cjs"],
  target: "es2023",
  dts: {
    eager: true,
    tsconfigRaw: {
      include: ["src", ...bundledSources],
      exclude: ["../**/*.test.ts", "../**/*.fixture.ts"],
    },
  },
  // Fails the build if a public entry reaches a third-party package, as it would through `tables`.
  deps: { onlyBundle: [] },
  logLevel: "error",
});
