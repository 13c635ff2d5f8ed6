export { terseLines } from "./ent/terse.ts";
export { MOST_BITS, MOST_NUMBERS, MOST_PLACES, MOST_STREAMS } from "./limits.ts";
export {
  formatChance,
  formatDecimal,
  formatInterval,
  formatP,
  formatPercent,
  placesForIntervals,
  VERDICT_NAMES,
} from "./reports/figures.ts";
export {
  describeAverage,
  describeBits,
  describeBytes,
  describeCounts,
  describeExtent,
  describeNumbers,
  entFigures,
} from "./reports/reports.ts";
