import type { IsoDate } from "@reckoner/values";
import type { Exercise } from "./exercise.ts";
import type { Check } from "./trial.ts";

/** The course was set under the cooling measures of this day. */
export const COURSE_DATE = "2021-12-16";
/** The latest change to BSD or ABSD that the tasks' tables show. */
export const LATEST_DATE = "2023-04-27";

/** The duty exercises may be done at either set of rates. */
export function atEitherRates(checksOn: (date: IsoDate) => readonly Check[]): Exercise["readings"] {
  return [
    { note: "Marked at today's rates.", checks: checksOn(LATEST_DATE) },
    { note: "Marked at the rates of December 2021.", checks: checksOn(COURSE_DATE) },
  ];
}

/** For a duty that is within a dollar, but not rounded down. */
export function roundingAdvice(got: unknown, expected: number): string | undefined {
  const gap = Number(got) - expected;
  if (gap > 0 && gap <= 1) return "Round down to the dollar.";
  return gap === -1
    ? "Fractions like 0.35 are not exact. Multiply by the whole percentage, then divide."
    : undefined;
}
