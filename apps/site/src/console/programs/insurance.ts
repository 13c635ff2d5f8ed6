import { runInsurance } from "@reckoner/insurance";
import type { Terminal } from "@reckoner/io";
import { consoleFile } from "../console-file.ts";
import { type FlagTexts, isOn } from "../flags.ts";

export function run(terminal: Terminal, flags: FlagTexts): Promise<unknown> {
  return runInsurance(terminal, consoleFile("claims.txt"), {
    resume: isOn(flags, "resume"),
    onAssumption({ message, remedies = [] }) {
      const advice = remedies.map(
        ({ when }) => `${when}, tick "Include the claims already in the file".`,
      );
      terminal.warn([message, ...advice].join(" "));
    },
  });
}
