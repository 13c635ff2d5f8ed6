import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";
import { bundledLicences } from "./bundled-licences.js";

/** @type {{ exports: Record<string, string>, publishConfig: { exports: Record<string, unknown> }, devDependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const publicEntries = Object.entries(manifest.exports)
  .filter(([path]) => path in manifest.publishConfig.exports)
  .map(([path, source]) => [path === "." ? "index" : path.slice("./".length), source]);

// The compiler starts afresh for each file that is not listed, which takes three times as long.
const bundledSources = ["io", "randomness", "values"]
  .filter((name) => `@reckoner/${name}` in manifest.devDependencies)
  .map((name) => `../${name}/src`);

/** `signal-exit`, and `string-width` with what it needs. */
const SMALL_LIBRARIES = [
  "signal-exit",
  "string-width",
  "strip-ansi",
  "ansi-regex",
  "get-east-asian-width",
  "emoji-regex",
];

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
  // Fails the build if a public entry reaches any other package, as it would through `tables`.
  deps: { onlyBundle: SMALL_LIBRARIES },
  plugins: [bundledLicences()],
  logLevel: "error",
});
