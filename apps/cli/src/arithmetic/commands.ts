import type { Command } from "@commander-js/extra-typings";
import { examples, seedFlag } from "../shell/flags.ts";

export function addArithmetic(program: Command): void {
  const arithmetic = program
    .command("arithmetic")
    .summary("Arithmetic games and a tutor")
    .description("Play the levels game: three right answers go up a level.")
    .addOption(seedFlag())
    .addHelpText("after", examples("arithmetic", "arithmetic knockout"))
    .action(async (flags) => (await import("./levels.ts")).levels(flags));

  arithmetic
    .command("knockout")
    .description("Play a knockout: whoever is wrong is out")
    .addOption(seedFlag())
    .addHelpText("after", examples("arithmetic knockout --seed 7"))
    .action(async (flags) => (await import("./knockout.ts")).knockout(flags));
}
