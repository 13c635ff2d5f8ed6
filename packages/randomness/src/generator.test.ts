import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGenerator, resumeGenerator } from "./generator.ts";
import { parseSeed } from "./seed.ts";

const seeds = fc.bigInt(0n, 2n ** 64n - 1n);
const take = (count, draw) => Array.from({ length: count }, draw);

describe("published sequences, from the tests of the rand_xoshiro crate", () => {
  test("xoshiro128** 1.1", () => {
    const generator = resumeGenerator([1, 2, 3, 4]);
    expect(take(10, () => generator.next())).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ]);
  });

  test("SplitMix64 fills the state, low half first", () => {
    const words = createGenerator(1477776061723855037n).state().map(BigInt);
    expect(words[0] | (words[1] << 32n)).toBe(1985237415132408290n);
    expect(words[2] | (words[3] << 32n)).toBe(2979275885539914483n);
  });
});

describe("sequences that no release may change, computed independently in C", () => {
  test.each([
    {
      seed: 0,
      state: [2065550767, 3793791033, 2713282036, 1853398634],
      words: [3737715805, 2584255861, 2876756834, 3286328325, 1553311962],
      rolls: [18, 13, 14, 16, 8, 8, 16, 13, 13, 12],
    },
    {
      seed: 1,
      state: [2298633409, 2433363436, 1703865447, 3203108257],
      words: [1695105466, 1423115009, 634581793, 1068227753, 716759206],
      rolls: [8, 7, 3, 5, 4, 20, 18, 13, 14, 13],
    },
    {
      seed: 42,
      state: [803958421, 3184996902, 2993090819, 686809907],
      words: [1776835114, 4165204688, 17111135, 2317295270, 2792088233],
      rolls: [9, 20, 1, 11, 14, 12, 14, 11, 17, 14],
    },
  ])("seed $seed", ({ seed, state, words, rolls }) => {
    const [forWords, forRolls] = [createGenerator(seed), createGenerator(BigInt(seed))];
    expect(forWords.state()).toEqual(state);
    expect(take(5, () => forWords.next())).toEqual(words);
    expect(take(10, () => forRolls.integer(1, 20))).toEqual(rolls);
  });

  test("a span that is often drawn again", () => {
    const generator = createGenerator(42);
    expect(take(8, () => generator.integer(0, 2_999_999_999))).toEqual([
      1241104989, 2909361865, 11951989, 1618612047, 1784388596, 1567811400, 2491942457, 2208723642,
    ]);
  });

  test("a fraction is 21 bits of one word above all 32 of the next", () => {
    const bits = ((1776835114n >> 11n) << 32n) | 4165204688n;
    expect(createGenerator(42).fraction()).toBe(Number(bits) / 2 ** 53);
  });
});

describe("integer", () => {
  function plainBelow(generator, span) {
    while (true) {
      if (span <= 2n ** 32n) {
        const product = BigInt(generator.next()) * span;
        if (product % 2n ** 32n >= 2n ** 32n % span) return product >> 32n;
      } else {
        const bits = ((BigInt(generator.next()) >> 11n) << 32n) | BigInt(generator.next());
        if (bits < 2n ** 53n - (2n ** 53n % span)) return bits % span;
      }
    }
  }

  test("a small span is drawn again too, when the word is 0", () => {
    const [quick, plain] = [resumeGenerator([1, 2, 3, 4]), resumeGenerator([1, 2, 3, 4])];
    expect(take(5, () => quick.integer(0, 65_534))).toEqual(
      take(5, () => Number(plainBelow(plain, 65_535n))),
    );
  });

  test("agrees with the same method in exact arithmetic, at every width", () => {
    const spans = fc
      .integer({ min: 0, max: 53 })
      .chain((bits) => fc.bigInt(1n, 1n << BigInt(bits)));
    const agrees = fc.property(seeds, spans, fc.integer({ max: 0 }), (seed, span, min) => {
      const [quick, plain] = [createGenerator(seed), createGenerator(seed)];
      const max = Number(BigInt(min) + span - 1n);
      expect(take(20, () => quick.integer(min, max))).toEqual(
        take(20, () => min + Number(plainBelow(plain, span))),
      );
    });
    fc.assert(agrees, { numRuns: 400 });
  });

  test.each([
    [2, 1],
    [0.5, 3],
    [1, Number.NaN],
    [1, Number.POSITIVE_INFINITY],
    ["1", "6"],
    [-1, Number.MAX_SAFE_INTEGER],
  ])("refuses the bounds %s and %s", (min, max) => {
    expect(() => createGenerator(1).integer(min, max)).toThrow(RangeError);
  });
});

test("a saved state carries on where it was taken", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const generator = createGenerator(seed);
      generator.next();
      const resumed = resumeGenerator(JSON.parse(JSON.stringify(generator.state())));
      expect(take(3, () => resumed.next())).toEqual(take(3, () => generator.next()));
    }),
  );
});

test("without a seed, no two generators are alike", () => {
  expect(createGenerator().state()).not.toEqual(createGenerator().state());
});

test.each([-1, 1.5, 2 ** 53, 2n ** 64n, "42", Number.NaN])("%s is no seed", (seed) => {
  expect(() => createGenerator(seed)).toThrow(RangeError);
});

test.each([[[0, 0, 0, 0]], [[1, 2, 3]], [[1, 2, 3, -4]], [[1, 2, 3, 2 ** 32]]])(
  "%j is no state",
  (state) => {
    expect(() => resumeGenerator(state)).toThrow(RangeError);
  },
);

test("a seed taken from JSON is told how to become one", () => {
  expect(() => createGenerator("42")).toThrow('not the string "42". Convert it with BigInt.');
});

test("a typed seed runs from 0 to 2^64 - 1", () => {
  expect(parseSeed("18446744073709551615").value).toBe(2n ** 64n - 1n);
  for (const text of ["18446744073709551616", "-1", "1.5", "abc", ""]) {
    expect(parseSeed(text).problem.code).toBe("not-seed");
  }
});
