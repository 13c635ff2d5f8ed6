import type { Command } from "@commander-js/extra-typings";

export function addInsurance(program: Command): void {
  program.command("insurance").description("A claims ledger in a plain text file");
}
