import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@reckoner/testing";
import { buildSync } from "esbuild";
import ts from "typescript";
import type { Fault, Passage } from "./page.ts";
import { mismatch, showsValue } from "./shown-output.ts";

const EXAMPLE_MILLISECONDS = 60_000;

/** A comment at the end of the statement's line, or else the comment lines right below it. */
const PROMISE = /^ *\/\/.*|^(?:\n *\/\/.*)+/;

/** Put before an example: `logAt(n)` logs like `console.log`, to a stream of ours, with its place. */
const RECORDER = `import { writeFileSync as record } from "node:fs"; import { format as show } from "node:util";
const logAt = (at) => (...values) => record(3, JSON.stringify([at, show(...values)]) + "\\n");`;

/**
 * Runs a `ts` block, and compares what each `console.log` prints with its comment. It imports
 * the packages' sources, or else those installed in the folder `installedIn`.
 */
export function runModule(example: Passage, installedIn?: string): Fault[] {
  if (/["']@reckoner\/[\w-]+\/(?:text|tables|testing)["']/.test(example.text)) {
    return [{ line: example.line, message: "Users cannot import an unpublished entry." }];
  }
  const promises = promisedOutput(example.text);
  const recording = promises.reduceRight(
    (code, { at }) => code.slice(0, at) + code.slice(at).replace("console.log", `logAt(${at})`),
    example.text,
  );

  const outfile = join(installedIn ?? scratchFolder(), "example.mjs");
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  buildSync({
    stdin: { contents: recording, loader: "ts", resolveDir },
    banner: { js: RECORDER },
    bundle: installedIn === undefined,
    format: "esm",
    platform: "node",
    outfile,
    logLevel: "silent",
  });

  const cwd = scratchFolder();
  const { status, stderr, output } = spawnSync(process.execPath, [outfile], {
    cwd,
    env: { HOME: cwd, RECKONER_HOME: cwd },
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: EXAMPLE_MILLISECONDS,
  });
  // Nobody is there to answer an example that asks a question.
  if (status !== 0 && stderr !== "Input ended\n") {
    return [{ line: example.line, message: `It ends with status ${status}:\n${stderr}` }];
  }

  const records = output[3]?.match(/.+/g) ?? [];
  const logged: [number, string][] = records.map((record) => JSON.parse(record));
  return promises.flatMap(({ at, line, shown }) => {
    const printed = logged.flatMap(([from, text]) => (from === at ? text : [])).join("\n");
    return showsValue(shown, printed) ? [] : mismatch(example.line + line, shown, printed);
  });
}

function promisedOutput(code: string): { at: number; line: number; shown: string }[] {
  const source = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true);
  const within = (node: ts.Node): ts.Node[] => [node, ...node.getChildren().flatMap(within)];

  return within(source)
    .filter((node) => ts.isExpressionStatement(node) && node.getText().startsWith("console.log("))
    .flatMap((statement) => {
      const comment = PROMISE.exec(code.slice(statement.end))?.[0];
      if (comment === undefined) return [];
      const at = statement.getStart();
      const { line } = source.getLineAndCharacterOfPosition(at);
      return { at, line, shown: comment.replace(/^ *\/\/ ?/gm, "").trim() };
    });
}
