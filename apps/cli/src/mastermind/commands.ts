import type { Command } from "@commander-js/extra-typings";
import { examples, seedFlag } from "../shell/flags.ts";

export function addMastermind(program: Command): void {
  program
    .command("mastermind")
    .description("MasterMind for any number of players")
    .option("--results <file>", "where to append each game's report", "mastermind.txt")
    .option("--code <code>", "the first game's code")
    .option("--rotate", "pass the first turn on with each game")
    .addOption(seedFlag())
    .addHelpText("after", examples("mastermind", "mastermind --rotate --results club.txt"))
    .action(async (flags) => (await import("./play.ts")).play(flags));
}
