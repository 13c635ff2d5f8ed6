import { checkGuessesPlayed, parseCode, parseGuess } from "@reckoner/mastermind";
import { review } from "@reckoner/mastermind/solver";
import { reviewLines } from "@reckoner/mastermind/text";
import { orUsageError } from "../shell/errors.ts";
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
  orUsageError(checkGuessesPlayed(code, guesses));
  printResult(review(code, guesses, variant), reviewLines, flags);
}
