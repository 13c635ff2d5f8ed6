import { createGenerator, type RandomGenerator } from "@reckoner/randomness";
import { checkRange, randomSeed } from "@reckoner/randomness/internal";
import { orUsageError } from "../shell/errors.ts";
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
  if (flags.json) {
    await printStream([
      `{\n  "min": ${min},\n  "max": ${max},\n  "seed": "${seed}",\n  "values": [`,
    ]);
    await printStream(batches(generator, flags, ", "));
    await printStream(["]\n}\n"]);
  } else {
    await printStream(batches(generator, flags, "\n"));
    await printStream(["\n"]);
  }
}

function* batches(
  generator: RandomGenerator,
  { min, max, count }: DrawFlags,
  between: string,
): Generator<string> {
  // On a terminal the numbers themselves show progress.
  const progress = process.stdout.isTTY ? undefined : startProgress("Drawing");
  for (let drawn = 0; drawn < count; drawn += NUMBERS_IN_BATCH) {
    let text = "";
    for (let index = drawn; index < Math.min(count, drawn + NUMBERS_IN_BATCH); index++) {
      text += (index === 0 ? "" : between) + generator.integer(min, max);
    }
    yield text;
    progress?.update(drawn, count);
  }
  progress?.finish();
}
