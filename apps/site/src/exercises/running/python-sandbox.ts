import { PYTHON_RUNTIME } from "@reckoner/exercises/runtime/python";
import { answerWith } from "./answering.ts";

answerWith(async ([wasm, library]) => {
  // Pyodide fetches its two files, and refuses a worker in which `importScripts` works.
  Object.assign(self, {
    importScripts: undefined,
    fetch: async (url: URL | string) =>
      String(url).endsWith(".wasm")
        ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
        : new Response(library),
  });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const { info } = await import("pyodide/pyodide-lock.json");
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "https://sandbox.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
  const replay: (order: string) => string = python.runPython(`${PYTHON_RUNTIME}\nreplay`);
  return (order) => JSON.parse(replay(JSON.stringify(order)));
});
