import type { FlagTexts } from "./flags.ts";

/** A whole run of each program. The manual's pictures show these, and the browser tests play them. */
export const SAMPLE_RUNS: Record<string, { flags: FlagTexts; answers: readonly string[] }> = {
  "stamp-duty": { flags: { date: "2021-12-16" }, answers: ["SC", "1", "1,200,000"] },
  arithmetic: {
    flags: { seed: "1" },
    answers: ["2", "9", "12", "2", "11", "72", "1", "48", "192", "102"],
  },
  // Too few players, an elimination, a round that everyone misses, and the win.
  knockout: { flags: { seed: "1" }, answers: ["1", "3", "1", "2", "1", "4", "11", "13", "48"] },
  randomness: { flags: { seed: "3231" }, answers: ["1 20", "1", "100", "100", "-1"] },
  insurance: { flags: {}, answers: ["1", "D", "1", "C", "1000", "1", "B", "5502.25", "2", "0"] },
  mastermind: {
    flags: { code: "YBRP" },
    answers: ["2", "Ann", "Ben", "BORY", "YBOG", "YBPR", "YBRP", "n"],
  },
};
