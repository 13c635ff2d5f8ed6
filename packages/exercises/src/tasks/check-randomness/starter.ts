interface Check {
  average: number;
  midpoint: number;
  same: boolean;
}

export function checkRandomness(min: number, max: number, count: number, precision: number): Check {
  const average = getRandomNumber(min, max);
  return { average, midpoint: 0, same: false };
}

/** Ready for you to use: one whole number from min to max. */
function getRandomNumber(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}
