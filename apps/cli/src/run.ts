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
    throw (await import("./shell/misuse.ts")).unknownCommand(stranger, command, path);
  }
  try {
    await program.parseAsync([...path, ...rest], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw (await import("./shell/misuse.ts")).misuse(error, path);
  }
}

/** Looks at the words themselves, since a command line may fail before its flags are parsed. */
export function asksForJson(words: readonly string[]): boolean {
  return words.slice(0, endOfFlags(words)).includes("--json");
}

function endOfFlags(words: readonly string[]): number {
  return words.includes("--") ? words.indexOf("--") : words.length;
}

/** Every command accepts this flag, anywhere before `--`. It is the same as setting NO_COLOR. */
function takeNoColour(words: readonly string[]): string[] {
  const end = endOfFlags(words);
  const others = words.filter((word, index) => index > end || !NO_COLOUR.includes(word));
  if (others.length < words.length) process.env.NO_COLOR = "1";
  return others;
}
