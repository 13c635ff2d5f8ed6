import {
  checkRandomness,
  checkRange,
  createGenerator,
  type RandomGenerator,
  randomSeed,
} from "@reckoner/randomness";
import { chanceOfSame } from "@reckoner/randomness/batteries";
import { describeAverage } from "@reckoner/randomness/text";
import { orUsageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { startProgress } from "../shell/progress.ts";

const DRAWS_BETWEEN_UPDATES = 100_000;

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
  const progress = startProgress("Drawing");
  const generator = counting(createGenerator(seed), (drawn) => progress.update(drawn, count));
  const check = {
    ...checkRandomness(min, max, count, precision, generator),
    chanceOfSame: chanceOfSame(min, max, count, precision),
    seed,
  };
  progress.finish();
  printResult(check, describeAverage, flags);
}

/** The same generator, which says now and then how many whole numbers it has drawn. */
function counting(generator: RandomGenerator, report: (drawn: number) => void): RandomGenerator {
  let drawn = 0;
  return {
    next: () => generator.next(),
    fraction: () => generator.fraction(),
    state: () => generator.state(),
    integer(min, max) {
      if (++drawn % DRAWS_BETWEEN_UPDATES === 0) report(drawn);
      return generator.integer(min, max);
    },
  };
}
