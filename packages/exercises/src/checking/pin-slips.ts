import { type Pins, pinsFor } from "@reckoner/mastermind";

const sharedBy = (one: string, other: string): number =>
  [...one].filter((colour) => other.includes(colour)).length;

/** The usual wrong ways to count pins, each with what to say about it. */
export const PIN_SLIPS: readonly (readonly [(code: string, guess: string) => Pins, string])[] = [
  [
    (code, guess) => {
      const { black } = pinsFor(code, guess);
      return { black, white: sharedBy(guess, code) - black };
    },
    "A colour that the guess repeats is counted twice. The code has only one such peg, so it earns only one pin.",
  ],
  [
    (code, guess) => ({ black: pinsFor(code, guess).black, white: sharedBy(code, guess) }),
    "A peg that earns a black pin is counted again as a white one.",
  ],
  [
    (code, guess) => ({ black: pinsFor(code, guess).white, white: pinsFor(code, guess).black }),
    "Black and white are the wrong way round. Black is for the right place.",
  ],
];
