import { formatPins, parseCode, parseGuess, pinsFor } from "@reckoner/mastermind";
import { printResult } from "../shell/output.ts";
import { argumentFrom, type VariantFlags, variantFrom } from "./variant.ts";

export function score(
  secret: string,
  guess: string,
  flags: VariantFlags & { json?: boolean },
): void {
  const variant = variantFrom(flags);
  const code = argumentFrom("code", secret, parseCode, variant);
  const pins = pinsFor(code, argumentFrom("guess", guess, parseGuess, variant));
  printResult(pins, () => [formatPins(pins)], flags);
}
