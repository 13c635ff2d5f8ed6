import { parseGuess } from "@reckoner/mastermind";
import { type Method, playStrategy } from "@reckoner/mastermind/solver";
import { strategyLines } from "@reckoner/mastermind/text";
import { orUsageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { startProgress } from "../shell/progress.ts";
import { argumentFrom, type VariantFlags, variantFrom } from "./variant.ts";

interface StrategyFlags extends VariantFlags {
  readonly method: Method;
  readonly first?: string;
  readonly json?: boolean;
}

export function strategy(flags: StrategyFlags): void {
  const variant = variantFrom(flags);
  const first =
    flags.first === undefined ? undefined : argumentFrom("guess", flags.first, parseGuess, variant);

  const progress = startProgress("Searching");
  const played = playStrategy(flags.method, { variant, first, onProgress: progress.update });
  progress.finish();
  printResult(orUsageError(played), (result) => strategyLines(result, variant), flags);
}
