import { CommanderError } from "@commander-js/extra-typings";
import { createProgram } from "./program.ts";
import { route } from "./shell/route.ts";

const NO_COLOUR = ["--no-color", "--no-colour"];

/** Does what a command line asks. */
export async function run(words: readonly string[]): Promise<void> {
  if (words[0] === "__complete") {
    return (await import("./completion/candidates.ts")).printCandidates(words.slice(1));
  }

  const args = takeNoColour(words);
  if (args.length === 0) {
    if (!process.stdin.isTTY || !process.stdout.isTTY) return run(["--help"]);
    const chosen = await (await import("./menu.ts")).chooseProgram();
    return chosen && run(chosen);
  }

  const program = await createProgram(args[0]);
  const { command, path, rest, stranger } = route(program, args);
  if (stranger !== undefined) {
    (await import("./shell/misuse.ts")).reportUnknownCommand(stranger, command, path);
    return;
  }
  try {
    await program.parseAsync([...path, ...rest], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) (await import("./shell/misuse.ts")).reportMisuse(error, path);
  }
}

/** Every command accepts this flag, anywhere before `--`. It is the same as setting NO_COLOR. */
function takeNoColour(words: readonly string[]): string[] {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const others = words.filter((word, index) => index > end || !NO_COLOUR.includes(word));
  if (others.length < words.length) process.env.NO_COLOR = "1";
  return others;
}
