import type { Terminal } from "@reckoner/io";
import { errorCode } from "@reckoner/values";
import { nodeTerminal } from "./node-terminal.ts";

/**
 * Runs a dialogue on stdin and stdout, typed or piped. Another may follow it.
 *
 * If input ends at a question that needs an answer, it prints `Input ended` and sets the exit
 * status to 1. Ctrl-C sets it to 130. A closed pipe ends the process quietly. Other errors are
 * passed on.
 */
export async function runInTerminal(
  dialogue: (terminal: Terminal) => Promise<unknown>,
): Promise<void> {
  const terminal = nodeTerminal();
  try {
    await dialogue(terminal);
  } catch (error) {
    const code = errorCode(error);
    if (code !== "input-ended" && code !== "interrupted") throw error;
    if (code === "input-ended") terminal.warn("Input ended");
    process.exitCode = code === "interrupted" ? 130 : 1;
  }
}
