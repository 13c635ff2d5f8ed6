import type { Command } from "@commander-js/extra-typings";
import { examples } from "../shell/flags.ts";

export function addInsurance(program: Command): void {
  program
    .command("insurance")
    .description("A claims ledger in a plain text file")
    .option("--file <path>", "the ledger", "claims.txt")
    .option("--resume", "include the file's claims in the menu's summary")
    .addHelpText("after", examples("insurance", "insurance --file fleet.txt --resume"))
    .action(async (flags) => (await import("./menu.ts")).menu(flags));
}
