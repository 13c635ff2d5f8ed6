import { checkRandomness } from "@reckoner/randomness";
import { chanceOfSame } from "@reckoner/randomness/batteries";
import { checkRange, randomSeed } from "@reckoner/randomness/internal";
import { describeAverage } from "@reckoner/randomness/internal/batteries";
import { orUsageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";

interface AverageFlags {
  readonly min: number;
  readonly max: number;
  readonly count: number;
  readonly precision: number;
  readonly seed?: bigint;
  readonly json?: boolean;
}

export function average(flags: AverageFlags): void {
  const { min, max } = orUsageError(checkRange(flags.min, flags.max));
  const { count, precision, seed = randomSeed() } = flags;
  const check = {
    ...checkRandomness(min, max, count, precision, seed),
    chanceOfSame: chanceOfSame(min, max, count, precision),
    seed,
  };
  printResult(check, describeAverage, flags);
}
