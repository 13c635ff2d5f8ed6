import type { EntStatistics } from "./statistics.ts";

/** What `ent` prints for a serial correlation that does not exist. */
const NO_CORRELATION = -100_000;

/** The lines of `ent -t`, byte for byte, and with `occurrences` those of `ent -t -c`. */
export function terseLines(statistics: EntStatistics, occurrences = false): string[] {
  const { unit, count, entropy, chiSquare, mean, monteCarloPi, serialCorrelation } = statistics;
  const figures = [entropy, chiSquare, mean, monteCarloPi, serialCorrelation ?? NO_CORRELATION];
  const lines = [
    `0,File-${unit}s,Entropy,Chi-square,Mean,Monte-Carlo-Pi,Serial-Correlation`,
    `1,${count},${figures.map(asInC).join(",")}`,
  ];
  if (!occurrences) return lines;
  const rows = statistics.occurrences.map(
    (times, value) => `3,${value},${times},${asInC(count === 0 ? null : times / count)}`,
  );
  return [...lines, "2,Value,Occurrences,Fraction", ...rows];
}

/** As `%f` prints it. C takes an exact half to the even digit, where `toFixed` takes it up. */
function asInC(figure: number | null): string {
  if (figure === null) return "-nan";
  const isExactHalf = Number.isInteger(figure * 128) && !Number.isInteger(figure * 64);
  const cut = figure.toFixed(7).slice(0, -1);
  return isExactHalf && Number(cut.at(-1)) % 2 === 0 ? cut : figure.toFixed(6);
}
