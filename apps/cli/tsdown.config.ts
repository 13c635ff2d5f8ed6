import { bundledLicences } from "@reckoner/config/bundled-licences";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { reckoner: "src/main.ts" },
  // CommonJS starts about 10 ms sooner than ES modules do on Node 20.
  format: "cjs",
  target: "node20.19",
  minify: true,
  dts: false,
  deps: { onlyBundle: false },
  outputOptions: { dynamicImportInCjs: false },
  plugins: [bundledLicences()],
  logLevel: "error",
});
