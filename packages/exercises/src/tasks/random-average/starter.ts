export function getRandomAverage(min: number, max: number, count: number): number {
  // This is only one number. Draw them all.
  return getRandomNumber(min, max);
}

/** Ready for you to use: one whole number from min to max. */
function getRandomNumber(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}
