import { printable } from "@reckoner/values";
import { inputEnded, plainText, type Terminal } from "./terminal.ts";

/** The answers in order, or a function that answers each prompt. Running out ends the input. */
export type Script = readonly string[] | ((prompt: string) => string | undefined);

/** A `Terminal` that plays a script and keeps what a person would have seen. */
export interface ScriptedTerminal extends Terminal {
  /** Each line said, and each prompt with its answer after it. */
  readonly transcript: readonly string[];
  readonly warnings: readonly string[];
}

export function scriptedTerminal(script: Script): ScriptedTerminal {
  const transcript: string[] = [];
  const warnings: string[] = [];
  let asked = 0;

  return {
    transcript,
    warnings,
    say(line) {
      transcript.push(printable(plainText(line)));
    },
    warn(line) {
      warnings.push(printable(plainText(line)));
    },
    async ask(prompt) {
      const answer = typeof script === "function" ? script(prompt) : script[asked++];
      transcript.push(printable(prompt + (answer ?? "")));
      if (answer === undefined) throw inputEnded();
      return printable(answer);
    },
  };
}
