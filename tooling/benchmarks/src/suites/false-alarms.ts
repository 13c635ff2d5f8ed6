import { createGenerator, type RandomGenerator } from "@reckoner/randomness";
import {
  testBits,
  testBytes,
  testCounts,
  testGenerator,
  type Verdict,
} from "@reckoner/randomness/batteries";
import type { Figure } from "../figure.ts";

type Trial = (generator: RandomGenerator) => { readonly verdict: Verdict };

const ALPHA = 0.01;
/** A true rate of 1% passes the target of a row 999 times in 1,000. */
const ALLOWED_DEVIATIONS = 3.1;

const TRIALS: readonly (readonly [what: string, samples: number, trial: Trial])[] = [
  ["12 tosses of a coin", 20_000, rolls(1, 2, 12)],
  ["30 rolls of a d6", 20_000, rolls(1, 6, 30)],
  ["400 rolls of a d6", 20_000, rolls(1, 6, 400)],
  ["100 rolls of a d20", 20_000, rolls(1, 20, 100)],
  ["5,000 rolls of a d20", 10_000, rolls(1, 20, 5000)],
  ["60 rolls of 2d6", 20_000, rolls(2, 6, 60)],
  [
    "100 numbers to a million, range inferred",
    20_000,
    drawn(100, (generator) => generator.integer(1, 1e6)),
  ],
  ["100 fractions", 10_000, drawn(100, (generator) => generator.fraction())],
  ["5,000 fractions", 5000, drawn(5000, (generator) => generator.fraction())],
  [
    "5,000 fractions to two places",
    5000,
    drawn(5000, (generator) => Math.round(100 * generator.fraction()) / 100),
  ],
  ["a tally of 17 tosses", 20_000, tally(2, 17)],
  ["a tally of 100 rolls of a d20", 20_000, tally(20, 100)],
  ["ent on 1,280 bytes", 10_000, (generator) => testBytes(bytesFrom(generator, 1280))],
  [
    "ent -b on 16 bytes",
    10_000,
    (generator) => testBytes(bytesFrom(generator, 16), { bits: true }),
  ],
  ["nist on 128 bits", 20_000, streamsOf(128)],
  ["nist on 1,000 bits", 20_000, streamsOf(1000)],
  ["nist on 30,000 bits", 5000, streamsOf(30_000)],
  ["nist on 100 streams of 1,000 bits", 2000, streamsOf(1000, 100)],
  ["nist on a million bits", 2000, streamsOf(1_000_000)],
];

/** How often fair data is called biased. Sample n is drawn from seed n, so every run agrees. */
export async function* suite(): AsyncGenerator<Figure> {
  for (const [what, samples, trial] of TRIALS) {
    let alarms = 0;
    for (let seed = 1; seed <= samples; seed++) {
      if (trial(createGenerator(seed)).verdict === "biased") alarms++;
    }
    const limit = ALPHA + ALLOWED_DEVIATIONS * Math.sqrt((ALPHA * (1 - ALPHA)) / samples);
    yield {
      what,
      value: (100 * alarms) / samples,
      unit: "%",
      target: { atMost: Number((100 * limit).toFixed(2)) },
      detail: `${alarms} of ${samples} called biased`,
    };
  }
}

function rolls(dice: number, faces: number, count: number): Trial {
  const roll = (generator: RandomGenerator, left: number): number =>
    left === 0 ? 0 : generator.integer(1, faces) + roll(generator, left - 1);
  return (generator) =>
    testGenerator(() => roll(generator, dice), { count, dice: `${dice}d${faces}` });
}

function drawn(count: number, draw: (generator: RandomGenerator) => number): Trial {
  return (generator) => testGenerator(() => draw(generator), { count });
}

function tally(faces: number, count: number): Trial {
  return (generator) => {
    const seen = Array.from({ length: count }, () => generator.integer(0, faces - 1));
    return testCounts(
      Array.from({ length: faces }, (_, face) => seen.filter((roll) => roll === face).length),
    );
  };
}

function streamsOf(bits: number, streams = 1): Trial {
  return (generator) => testBits(bytesFrom(generator, (bits * streams) / 8), { bits, streams });
}

function bytesFrom(generator: RandomGenerator, length: number): Uint8Array {
  const words = new Uint32Array(Math.ceil(length / 4)).map(() => generator.next());
  return new Uint8Array(words.buffer, 0, length);
}
