import { fileURLToPath } from "node:url";
import ts from "typescript";
import type { Fault, Passage } from "./page.ts";

/** Never written: the compiler only needs a place from which to find the packages. */
const EXAMPLE = fileURLToPath(new URL("example.ts", import.meta.url));

/** A reader's likely settings: strict, but without our own extra checks. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["lib.es2023.d.ts"],
  types: ["node"],
  strict: true,
  allowImportingTsExtensions: true,
  noEmit: true,
};

let current = "";

/** One service for all examples, so that the packages are parsed once. */
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCurrentDirectory: () => fileURLToPath(new URL("..", import.meta.url)),
  getCompilationSettings: () => OPTIONS,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [EXAMPLE],
  getScriptVersion: (path) => (path === EXAMPLE ? current : ""),
  getScriptSnapshot(path) {
    const text = path === EXAMPLE ? current : ts.sys.readFile(path);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
});

export function typeErrors(example: Passage): Fault[] {
  current = example.text;
  return service.getSemanticDiagnostics(EXAMPLE).map(({ start, messageText }) => ({
    line: example.line + current.slice(0, start).split("\n").length - 1,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}
