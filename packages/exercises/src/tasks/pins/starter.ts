interface Pins {
  white: number;
  black: number;
}

export function pinsFor(code: string, guess: string): Pins {
  return { white: 0, black: 0 };
}
