import { Command } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { addArithmetic } from "./arithmetic/commands.ts";
import { addInsurance } from "./insurance/commands.ts";
import { addMastermind } from "./mastermind/commands.ts";
import { addRandomness } from "./randomness/commands.ts";
import { addStampDuty } from "./stamp-duty/commands.ts";

/** Declares every command and flag. A command's code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command("reckoner")
    .description("Five small tools that show their working.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride();

  addStampDuty(program);
  addArithmetic(program);
  addRandomness(program);
  addInsurance(program);
  addMastermind(program);
  return program;
}
