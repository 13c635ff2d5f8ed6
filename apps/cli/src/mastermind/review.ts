import { parseCode, parseGuess } from "@reckoner/mastermind";
import { reviewLines } from "@reckoner/mastermind/internal";
import { review } from "@reckoner/mastermind/solver";
import { usageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { argumentFrom, type VariantFlags, variantFrom } from "./variant.ts";

export function reviewGame(
  secret: string,
  typedGuesses: readonly string[],
  flags: VariantFlags & { json?: boolean },
): void {
  const variant = variantFrom(flags);
  const code = argumentFrom("code", secret, parseCode, variant);
  const guesses = typedGuesses.map((text) => argumentFrom("guess", text, parseGuess, variant));
  const needed = guesses.indexOf(code) + 1;
  if (needed > 0 && needed < guesses.length) {
    throw usageError(`Guess ${needed} breaks the code ${code}. Leave out the guesses after it.`);
  }
  printResult(review(code, guesses, variant), reviewLines, flags);
}
