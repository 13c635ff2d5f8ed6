export { chanceOfSame } from "./averages/chance-of-same.ts";
export {
  type BytesOptions,
  type BytesReport,
  type BytesTester,
  createBytesTester,
  testBytes,
} from "./ent/bytes.ts";
export type { EntStatistics } from "./ent/statistics.ts";
export type { BatteryOptions, BitsReport, NistResult } from "./nist/battery.ts";
export { type BitsOptions, testBits } from "./nist/bits.ts";
export type { BlindSpot } from "./numbers/blind-spot.ts";
export { type CountsOptions, testCounts } from "./numbers/counts.ts";
export type { RangeOptions, TestedRange } from "./numbers/expectation.ts";
export type { HistogramBar } from "./numbers/histogram.ts";
export {
  type GeneratorTestOptions,
  type NumbersOptions,
  testGenerator,
  testNumbers,
} from "./numbers/numbers.ts";
export type { CountsReport } from "./numbers/report.ts";
export type { NumbersReport } from "./numbers/tally.ts";
export type {
  Assessment,
  JudgedTest,
  SkippedTest,
  TestResult,
  Verdict,
  VerdictOptions,
} from "./verdict.ts";
