import type { Finding, SkippedTest } from "../verdict.ts";

/** One test of numbers, which sees each number once, as its position among the outcomes. */
export interface Check {
  add(position: number): void;
  finish(count: number): Finding | SkippedTest;
}
