import { accept, plainTyping, type Result, refuse } from "@reckoner/values";
import { isInputEnded, type Terminal, toned } from "./terminal.ts";

/** Asks again, with the reason, until the answer can be used. `parse` is given it trimmed. */
export async function askUntilValid<Value>(
  terminal: Terminal,
  prompt: string,
  parse: (answer: string) => Result<Value>,
): Promise<Value> {
  while (true) {
    const answer = await terminal.ask(prompt);
    const result = parse(answer.trim());
    if (result.ok) return result.value;
    terminal.say(toned("bad", result.problem.message));
  }
}

/** For a question at which the user may stop: the end of input counts as the given answer. */
export async function orAtEndOfInput<Value>(asked: Promise<Value>, answer: Value): Promise<Value> {
  try {
    return await asked;
  } catch (error) {
    if (isInputEnded(error)) return answer;
    throw error;
  }
}

export function parseYesOrNo(text: string): Result<boolean> {
  const answer = plainTyping(text).toLowerCase();
  if (answer === "y" || answer === "yes") return accept(true);
  if (answer === "n" || answer === "no") return accept(false);
  return refuse("not-yes-or-no", "Please enter y or n.");
}
