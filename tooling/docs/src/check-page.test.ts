import { chmodSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFiles } from "@reckoner/testing";
import { expect, test } from "vitest";
import { checkPage } from "./check-page.ts";

const block = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");

function check(...markdown) {
  const root = scratchFolder();
  writeFiles(root, {
    "README.md": markdown.join("\n"),
    "other.md": "---\ntitle: Other\n---\n## The `--seed` flag",
    "code.ts": "function one() {\n  return 1;\n}\n",
    "apps/cli/dist/reckoner.cjs": '#!/bin/sh\necho "out $1"; echo "error" >&2; exit 2',
  });
  chmodSync(join(root, "apps/cli/dist/reckoner.cjs"), 0o755);
  return checkPage(root, "README.md");
}

test("a true page has no faults", () => {
  const faults = check(
    block(
      "ts",
      'import { getRandomNumber } from "@reckoner/randomness";',
      "console.log({ roll: getRandomNumber(4, 4), by: [\"A\"] }); // { roll: 4, by: ['A'] }",
      "for (const count of [1, 2]) console.log(count);",
      "// 1",
      "// 2",
    ),
    block(
      "console",
      "$ cat >list <<'END'",
      "$ a",
      "b",
      "c",
      "END",
      "$ reckoner \\",
      "  one",
      "out …",
      "error",
    ),
    block("console", "$ echo $?", "2", "$ cat list", "…", "c"),
    block("ts source=code.ts", "return 1;"),
    block("sh", "never run"),
    "[A page](other.md#the---seed-flag), [a file](code.ts), [a site](https://example.com/none.md)",
  );
  expect(faults).toEqual([]);
});

test.each([
  ["a wrong value", block("ts", "", "console.log(1 + 1); // 3"), /:3: .*3\nbut it prints:\n2/s],
  ["a log that never runs", block("ts", "if (Date.now() < 0) console.log(1); // 1"), /but it/],
  ["a crash", block("ts", 'throw new Error("Oh");'), /status 1.*Oh/s],
  ["a wrong type", block("ts", 'const count: number = "1";'), /:2: Type 'string'/],
  ["a private entry", block("ts", 'import "@reckoner/io-node/text";'), /unpublished entry/],
  ["wrong output", block("console", "$ true", "$ echo a  b", "a  b"), /:3: The page shows/],
  ["output left out", block("console", "$ reckoner a", "out a"), /prints:\nout a\nerror/],
  ["a command that never runs", block("console", "$ exit", "$ true"), /:3: This never ran/],
  ["a block without a command", block("console", "Name: Ann"), /Start a console block/],
  ["a stale excerpt", block("ts source=code.ts", "return 2;"), /not an excerpt/],
  ["a link to no file", "![A picture](none.svg)", /no none.svg/],
  ["a link to no heading", "[A part](other.md#title-other)", /has no #title-other/],
])("finds %s", (_, markdown, fault) => {
  expect(check(markdown)).toEqual([expect.stringMatching(fault)]);
});
