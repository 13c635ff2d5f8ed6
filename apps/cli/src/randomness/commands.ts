import type { Command } from "@commander-js/extra-typings";
import { examples, seedFlag } from "../shell/flags.ts";

export function addRandomness(program: Command): void {
  program
    .command("randomness")
    .description("Is this die, generator or file fair?")
    .addOption(seedFlag())
    .addHelpText("after", examples("randomness", "randomness --seed 42"))
    .action(async (flags) => (await import("./console.ts")).play(flags));
}
