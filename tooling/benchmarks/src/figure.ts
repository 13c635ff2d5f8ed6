/** One measured figure and what it should be. */
export interface Figure {
  readonly what: string;
  /** The raw measurements behind it, such as `"0.31 s, mawk 0.52 s"`. */
  readonly detail: string;
  readonly value: number;
  readonly unit: "×" | "MB" | "ms" | "%";
  /** A figure without one is only reported. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

/** A figure that could not be measured, and how to make it possible. */
export interface Skipped {
  readonly what: string;
  readonly skipped: string;
}

/** Each file in `suites/` exports one of these as `suite`. The folder is for its input files. */
export type Suite = (scratchFolder: string) => AsyncIterable<Figure | Skipped>;

export function meetsTarget({ value, target }: Figure): boolean {
  if (target === undefined) return true;
  return "atMost" in target ? value <= target.atMost : value >= target.atLeast;
}

export function formatSeconds(seconds: number): string {
  return seconds < 1 ? `${(seconds * 1000).toFixed(0)} ms` : `${seconds.toFixed(2)} s`;
}
