import { type Line, layOutColumns, textBar, toned, wrap } from "@reckoner/io";
import { formatCount } from "@reckoner/values";
import type { HistogramBar } from "../numbers/histogram.ts";
import type { Assessment, JudgedTest } from "../verdict.ts";
import {
  formatDecimal,
  formatInterval,
  formatP,
  placesForIntervals,
  VERDICT_NAMES,
} from "./figures.ts";

const BAR_WIDTH = 20;
const TONES = { consistent: "good", biased: "bad", "not-enough-data": "strong" } as const;

/** Puts an empty line between the parts that have anything in them. */
export function paragraphs(...parts: readonly (readonly Line[])[]): Line[] {
  return parts
    .filter((part) => part.length > 0)
    .flatMap((part, index) => (index > 0 ? ["", ...part] : part));
}

/** The end of every report, where a terminal leaves it in view. */
export function verdictLines({ verdict, reason, caveat }: Assessment<JudgedTest>): Line[] {
  return [
    ["Verdict: ", toned(TONES[verdict], VERDICT_NAMES[verdict].toLowerCase())],
    ...wrap(reason),
    ...(caveat === undefined ? [] : wrap(caveat)),
  ];
}

export function noteLines({ notes }: Assessment<JudgedTest>): string[] {
  return notes.flatMap((note) => wrap(note));
}

/** A row for each test, with the given figures before its corrected p-value, and what was skipped. */
export function testLines<Test extends JudgedTest>(
  { tests, skipped }: Assessment<Test>,
  headings: readonly string[],
  figuresOf: (test: Test) => readonly string[],
): Line[] {
  const columns = [
    { heading: "Test" },
    ...[...headings, "Corrected p"].map((heading) => ({ heading, align: "right" as const })),
  ];
  const rows = tests.map((test) => [test.name, ...figuresOf(test), formatP(test.correctedP)]);
  const table = layOutColumns(columns, rows).map((line, row): Line => {
    if (row === 0) return toned("quiet", line);
    return [line, "  ", tests[row - 1]?.passed ? "passed" : toned("bad", "FAILED")];
  });
  const omissions = skipped.flatMap(({ name, reason }) =>
    wrap(`Skipped ${name}: it ${reason}.`, { indent: "  " }),
  );
  return [...(tests.length > 0 ? table : []), ...omissions.map((line) => toned("quiet", line))];
}

export function statisticLines(assessment: Assessment): Line[] {
  return testLines(assessment, ["Statistic", "p"], (test) => [
    formatDecimal(test.statistic, 3),
    formatP(test.p),
  ]);
}

export function histogramLines(histogram: readonly HistogramBar[]): Line[] {
  const places = placesForIntervals(histogram);
  return barLines(
    ["Value", "Seen", "Expected", "Its chance lies in"],
    histogram.map(({ label, observed, expected, interval }) => ({
      cells: [
        label,
        formatCount(observed),
        formatDecimal(expected, 1),
        formatInterval(interval, places),
      ],
      size: observed,
    })),
  );
}

/** Columns of figures, with a bar after each row. */
export function barLines(
  headings: readonly string[],
  rows: readonly { cells: readonly string[]; size: number }[],
): Line[] {
  const longest = Math.max(0, ...rows.map((row) => row.size));
  if (longest === 0) return [];
  const [top = "", ...lines] = layOutColumns(
    headings.map((heading) => ({ heading, align: "right" })),
    rows.map((row) => row.cells),
  );
  const bars = rows.map((row) => textBar(row.size, longest, BAR_WIDTH));
  return [toned("quiet", top), ...lines.map((line, row) => `${line}  ${bars[row]}`.trimEnd())];
}
