// The learner's code runs here. This file is given to the sandbox as text, because the sandbox may
// load nothing, so it is plain JavaScript with no imports. `sandbox.ts` has its messages' types.

const MOST_LINES = 40;
const LONGEST_LINE = 300;
const FILE_NAME = "your-code.js";

self.onmessage = ({ ports: [port] }) => {
  let solution;
  let lines = 0;

  function print(...values) {
    lines++;
    if (lines > MOST_LINES + 1) return;
    if (lines > MOST_LINES) port.postMessage({ kind: "flooded" });
    else
      port.postMessage({
        kind: "printed",
        text: values.map(describe).join(" ").slice(0, LONGEST_LINE),
      });
  }

  function load({ code, name }) {
    // The code starts on the first line, so that an error's line is the editor's.
    const source = `(function (exports, require) {"use strict"; ${code}
      ;return typeof ${name} === "function" ? ${name} : undefined })\n//# sourceURL=${FILE_NAME}`;
    solution = self.eval(source)({}, refuseImport);
    return [solution !== undefined];
  }

  function call({ args, times }) {
    return Array.from({ length: times }, () => solution(...args));
  }

  for (const method of Object.keys(console)) console[method] = print;
  port.onmessage = ({ data: request }) => {
    const started = performance.now();
    try {
      const results = request.kind === "load" ? load(request) : call(request);
      port.postMessage({ kind: "returned", results, milliseconds: performance.now() - started });
    } catch (error) {
      port.postMessage(threw(error));
    }
  };
  port.postMessage({ kind: "ready" });
};

function threw(error) {
  if (error?.name === "DataCloneError") return { kind: "not-data" };
  const line = String(error?.stack).split(`${FILE_NAME}:`)[1]?.match(/^\d+/)?.[0];
  return { kind: "threw", text: describe(error).slice(0, LONGEST_LINE), line: Number(line ?? 0) };
}

function describe(value) {
  try {
    const isData = typeof value === "object" && !value?.stack;
    return isData ? JSON.stringify(value, withCollections) : String(value);
  } catch {
    return "(a value that cannot be shown)";
  }
}

function withCollections(_, value) {
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

function refuseImport() {
  throw new Error("Nothing can be imported here. Write all that you need in this one file.");
}
