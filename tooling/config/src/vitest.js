import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("./seed-properties.js", import.meta.url))],
    // No test shares state through a module, and one worker for many files is several times quicker.
    isolate: false,
    // A guard against hangs on a busy machine. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
