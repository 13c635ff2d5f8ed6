interface Pins {
  white: number;
  black: number;
}

export function scoreGuesses(answers: Pins[]): number[] {
  // This scores every pin, new or not.
  return answers.map((pins) => pins.white + 5 * pins.black);
}
