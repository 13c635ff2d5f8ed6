import { Argument, type Command } from "@commander-js/extra-typings";
import { standardOutput } from "@reckoner/io-node/text";
import { examples } from "../shell/flags.ts";

export function addCompletion(program: Command): void {
  program
    .command("completion")
    .summary("Tab completion for bash, zsh or fish")
    .description(
      "Print a script that makes the Tab key complete commands, flags and their values. Save it where your shell looks for completions; for zsh, that is a folder in $fpath.",
    )
    .addArgument(new Argument("<shell>", "your shell").choices(["bash", "zsh", "fish"] as const))
    .addHelpText(
      "after",
      examples(
        "completion bash >> ~/.bashrc",
        "completion zsh > ~/.zfunc/_reckoner",
        "completion fish > ~/.config/fish/completions/reckoner.fish",
      ),
    )
    .action(async (shell) => {
      standardOutput().write((await import("./scripts.ts")).SCRIPTS[shell]);
    });
}
