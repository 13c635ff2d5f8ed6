import type { Command } from "@commander-js/extra-typings";
import { parseSigningDate } from "@reckoner/stamp-duty/internal";
import { examples, parsedBy } from "../shell/flags.ts";

export function addStampDuty(program: Command): void {
  program
    .command("stamp-duty")
    .description("Singapore stamp duty, with its working")
    .option("--date <date>", "use the rates of this day", parsedBy(parseSigningDate))
    .addHelpText("after", examples("stamp-duty", "stamp-duty --date 2021-12-16"))
    .action(async (flags) => (await import("./console.ts")).runConsole(flags));
}
