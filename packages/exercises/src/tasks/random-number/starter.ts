export function getRandomNumber(min: number, max: number): number {
  // Math.random() gives a fraction from 0 up to 1.
  return min;
}
