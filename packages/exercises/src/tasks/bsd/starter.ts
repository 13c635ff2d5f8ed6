export function calculateBsd(price: number): number {
  // Right for the first band only.
  return Math.floor(price / 100);
}
