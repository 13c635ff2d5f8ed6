import {
  checkRange,
  createGenerator,
  type RandomGenerator,
  randomSeed,
} from "@reckoner/randomness";
import { orUsageError } from "../shell/errors.ts";
import { jsonList } from "../shell/json.ts";
import { printStream } from "../shell/output.ts";
import { startProgress } from "../shell/progress.ts";

interface DrawFlags {
  readonly min: number;
  readonly max: number;
  readonly count: number;
  readonly seed?: bigint;
  readonly json?: boolean;
}

const NUMBERS_IN_BATCH = 8192;

export async function draw(flags: DrawFlags): Promise<void> {
  const { min, max } = orUsageError(checkRange(flags.min, flags.max));
  const { seed = randomSeed() } = flags;
  const generator = createGenerator(seed);
  const json = flags.json ? jsonList("values", { min, max, seed }) : undefined;
  for (const numbers of batches(generator, flags)) {
    if (json) numbers.forEach(json.add);
    await (json ? json.flush() : printStream([`${numbers.join("\n")}\n`]));
  }
  await json?.finish();
}

function* batches(generator: RandomGenerator, { min, max, count }: DrawFlags): Generator<number[]> {
  // On a terminal the numbers themselves show progress.
  const progress = process.stdout.isTTY ? undefined : startProgress("Drawing");
  for (let drawn = 0; drawn < count; drawn += NUMBERS_IN_BATCH) {
    const numbers: number[] = [];
    const length = Math.min(NUMBERS_IN_BATCH, count - drawn);
    while (numbers.length < length) numbers.push(generator.integer(min, max));
    yield numbers;
    progress?.update(drawn, count);
  }
  progress?.finish();
}
