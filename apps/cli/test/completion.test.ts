import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { scratchFolder, startInPseudoTerminal, writeFiles } from "@reckoner/testing";
import { expect, test } from "vitest";
import { COMMAND } from "./reckoner.ts";

/** What is typed, with its tabs, and what the line then reads. */
const COMPLETIONS = [
  ["reckoner arith\tknock\t--se\t", "reckoner arithmetic knockout --seed"],
  [
    "reckoner arithmetic sprint --regrouping al\t",
    "reckoner arithmetic sprint --regrouping always",
  ],
  ["reckoner completion fi\t", "reckoner completion fish"],
  ["reckoner stamp-duty buy --buyer fo\t", "reckoner stamp-duty buy --buyer foreigner"],
  [
    "reckoner mastermind strategy --variant cl\t--method=opt\t",
    "reckoner mastermind strategy --variant classic --method=optimal",
  ],
  ["reckoner insurance --file fle\t", "reckoner insurance --file fleet.txt"],
  ["reckoner insurance --file=fle\t", "reckoner insurance --file=fleet.txt"],
];

const SHELLS = [
  { shell: ["bash", "--norc"], load: 'eval "$(reckoner completion bash)"' },
  {
    shell: ["zsh", "-f"],
    load: "reckoner completion zsh >_reckoner; fpath+=$PWD; autoload compinit; compinit -u -D",
  },
  { shell: ["fish", "--no-config"], load: "reckoner completion fish | source" },
];

for (const { shell, load } of SHELLS) {
  const isMissing = spawnSync(shell[0], ["--version"]).error !== undefined;

  test.skipIf(isMissing && !process.env.CI)(`the Tab key completes in ${shell[0]}`, async () => {
    const cwd = scratchFolder();
    writeFiles(cwd, { "fleet.txt": "" });
    symlinkSync(COMMAND, join(cwd, "reckoner"));
    const PATH = [cwd, dirname(process.execPath), process.env.PATH].join(delimiter);
    const run = startInPseudoTerminal(shell, { cwd, env: { PATH, HOME: cwd, TERM: "dumb" } });

    run.type(`${load}\r`);
    for (const [keys, line] of COMPLETIONS) {
      // Ctrl-A goes to the start of the line, to make it print itself instead of running.
      run.type(`${keys}\u0001printf '<%s>' \u0005 end\r`);
      const [printed] = await run.waitFor(/<reckoner>.*<end>/);
      expect(printed).toBe(`<${line.replaceAll(" ", "><")}><end>`);
    }
    // A shell saves its history as it ends, which must not race with the folder's removal.
    run.type("exit\r");
    await run.ended;
  });
}
