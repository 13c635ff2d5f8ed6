/**
 * Rounds a fraction to `places` decimal places, halves away from zero, and gives the result in
 * units of the last place: 1045/100 to one place is 105. Floating point would give 104.
 */
export function roundFraction(numerator: bigint, denominator: bigint, places: number): bigint {
  if (numerator < 0n) return -roundFraction(-numerator, denominator, places);
  const scaled = numerator * 10n ** BigInt(places);
  return (2n * scaled + denominator) / (2n * denominator);
}

/** Writes units of the last place as a decimal: 105 with one place is `"10.5"`. */
export function formatPlaces(units: bigint, places: number): string {
  if (units < 0n) return `-${formatPlaces(-units, places)}`;
  if (places === 0) return String(units);
  const digits = String(units).padStart(places + 1, "0");
  return `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
