import { bundledLicences } from "@reckoner/config/bundled-licences";
import { rawText } from "@reckoner/config/raw-text";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { reckoner: "src/main.ts", "run-javascript": "src/exercises/running/run-javascript.ts" },
  // CommonJS starts about 10 ms sooner than ES modules do on Node 20.
  format: "cjs",
  target: "node20.19",
  minify: true,
  dts: false,
  deps: { onlyBundle: false },
  outputOptions: { dynamicImportInCjs: false },
  plugins: [rawText(), bundledLicences()],
  logLevel: "error",
});
