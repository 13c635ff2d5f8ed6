import type { Trial } from "@reckoner/randomness/testing";

interface Specimen {
  readonly name: string;
  /** How it rolls a d20, as a programmer might have written it. */
  readonly code: string;
  readonly story: string;
}

export const SPECIMENS: Readonly<Record<Trial["id"], Specimen>> = {
  fair: {
    name: "Fair",
    code: "generator.integer(1, 20)",
    story: "Reckoner’s own generator, for comparison. Its picture is only noise.",
  },
  modulo: {
    name: "Modulo bias",
    code: "randomByte() % 20 + 1",
    story:
      "Twenty does not go into 256, so faces 1 to 16 each get 13 of a byte’s values, and 17 to 20 get only 12. It takes thousands of rolls to show.",
  },
  rounded: {
    name: "Rounded ends",
    code: "Math.round(fraction() * 19) + 1",
    story:
      "Rounding gives 1 and 20 half the room of the others. They lose equally, so the average is perfect and never gives it away.",
  },
  alternating: {
    name: "Alternating",
    code: "last === 10 ? 11 : 10",
    story:
      "Not random at all, yet its average is exactly 10.5. It beats a fair generator at the averages check every time.",
  },
  "no-repeats": {
    name: "Never repeats",
    code: "do roll = d20(); while (roll === last)",
    story:
      "This is what people tend to do when they make up rolls. Every face gets its share, but a real die repeats itself once in 20.",
  },
  randu: {
    name: "RANDU",
    code: "state = state * 65539 % 2 ** 31",
    story:
      "A popular generator of the 1960s. Its faces and its pairs look perfect, but any two numbers settle the third, which shows as stripes.",
  },
};
