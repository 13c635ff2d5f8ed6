import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { createProgram } from "../src/program.ts";
import { commandsWithin, pathOf, route } from "../src/shell/route.ts";
import { afterHelp, referencePage } from "./reference.ts";

const program = await createProgram();

test("the commands and flags are those in the manual; if not, run `pnpm api:update`", async () => {
  await expect(referencePage(program)).toMatchFileSnapshot("../../site/docs/commands.md");
});

test.each(commandsWithin(program).map((command) => [pathOf(command).join(" "), command]))(
  "reckoner %s has examples, and they are all accepted",
  async (_, command) => {
    const { examples } = afterHelp(command);
    expect(examples).not.toEqual([]);

    for (const example of examples) {
      const fresh = await createProgram();
      for (const each of commandsWithin(fresh)) {
        each.action(() => undefined).configureOutput({ writeOut: () => undefined });
      }
      const { path, rest, stranger } = route(fresh, argumentsIn(example));
      const refusal = await fresh.parseAsync([...path, ...rest], { from: "user" }).then(
        () => stranger,
        (error) => (error.exitCode === 0 ? undefined : error.message),
      );
      expect(refusal, example).toBeUndefined();
    }
  },
);

/** The words that a shell would pass to `reckoner`, up to any pipe or redirection. */
function argumentsIn(example) {
  const [, words] = /reckoner (.*?)(?: [|<>].*)?$/.exec(example);
  const printed = execFileSync("sh", ["-fc", `printf '%s\\0' ${words}`], { encoding: "utf8" });
  return printed.split("\0").slice(0, -1);
}
