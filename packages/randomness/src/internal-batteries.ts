export { terseLines } from "./ent/terse.ts";
export { testBitsInFile } from "./nist/bits.ts";
export { checkCounts, parseNumberList } from "./numbers/counts.ts";
export { checkRangeOptions } from "./numbers/expectation.ts";
export {
  describeAverage,
  describeBits,
  describeBytes,
  describeCounts,
  describeNumbers,
} from "./reports/reports.ts";
export { parseAlpha } from "./verdict.ts";
