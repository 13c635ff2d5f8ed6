import { accept, listOf, type Problem, plainTyping, quote, refuse } from "@reckoner/values";
import type { Checked, ProblemCode } from "./problems.ts";

/** How people write each choice. Each is matched against lower case without spaces or stops. */
export type Spellings<Choice extends string> = Readonly<Record<Choice, RegExp>>;

/** Reads one of a few words. `what` completes "… is not": `"a kind of buyer"`. */
export function parseChoice<Choice extends string>(
  text: string,
  what: string,
  choices: readonly Choice[],
  spellings: Spellings<Choice>,
): Checked<Choice> {
  const letters = plainTyping(text)
    .toLowerCase()
    .replace(/[-_. ]/g, "");
  const choice = choices.find((candidate) => spellings[candidate].test(letters));
  if (choice !== undefined) return accept(choice);
  const message = `${quote(text.trim())} is not ${what}. Use ${listOf(choices, "or")}.`;
  return refuse("unknown-choice", message);
}

/** For a value that should already be one of the choices, as a caller of the library gives it. */
export function choiceProblem(
  field: string,
  choice: string,
  choices: readonly string[],
): Problem<ProblemCode> | undefined {
  if (choices.includes(choice)) return undefined;
  const message = `${quote(String(choice))} is not one of ${listOf(choices, "or")}.`;
  return { code: "unknown-choice", message, field };
}
