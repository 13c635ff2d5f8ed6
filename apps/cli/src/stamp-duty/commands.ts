import type { Command } from "@commander-js/extra-typings";

export function addStampDuty(program: Command): void {
  program.command("stamp-duty").description("Singapore stamp duty, with its working");
}
