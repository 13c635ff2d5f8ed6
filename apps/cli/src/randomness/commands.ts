import type { Command } from "@commander-js/extra-typings";

export function addRandomness(program: Command): void {
  program.command("randomness").description("Is this die, generator or file fair?");
}
