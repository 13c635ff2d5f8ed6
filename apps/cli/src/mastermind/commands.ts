import type { Command } from "@commander-js/extra-typings";

export function addMastermind(program: Command): void {
  program.command("mastermind").description("MasterMind for any number of players");
}
