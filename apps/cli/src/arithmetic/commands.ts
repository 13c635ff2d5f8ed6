import type { Command } from "@commander-js/extra-typings";

export function addArithmetic(program: Command): void {
  program.command("arithmetic").description("Arithmetic games and a tutor");
}
