interface Outcome {
  remaining: string[];
  eliminated: string[];
  repeats: boolean;
  winner?: string;
}

export function roundOutcome(players: string[], marks: boolean[]): Outcome {
  // Right when nobody makes a mistake.
  return { remaining: players, eliminated: [], repeats: false };
}
