import { printable } from "@reckoner/values";
import stringWidth from "string-width";

export type Alignment = "left" | "right" | "centre";

export interface Column {
  readonly heading: string;
  /** Left by default. Figures go on the right. */
  readonly align?: Alignment;
  /** The least width. A column always grows to fit its longest cell. */
  readonly width?: number;
}

const BAR_EIGHTHS = " ▏▎▍▌▋▊▉";

/** The one layout for tables of text: headings, then rows, with two spaces between columns. */
export function layOutColumns(
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
): string[] {
  const table = [columns.map((column) => column.heading), ...rows].map((row) => row.map(printable));
  const widths = columns.map((column, index) =>
    table.reduce((most, row) => Math.max(most, displayWidth(row[index] ?? "")), column.width ?? 0),
  );
  return table.map((row) =>
    columns
      .map((column, index) => pad(row[index] ?? "", widths[index] ?? 0, column.align))
      .join("  ")
      .trimEnd(),
  );
}

/** A bar `width` cells long when the value is the largest, drawn to an eighth of a cell. */
export function textBar(value: number, largest: number, width = 24): string {
  if (value <= 0 || largest <= 0) return "";
  const eighths = Math.max(1, Math.round((Math.min(value, largest) / largest) * width * 8));
  return ("█".repeat(Math.floor(eighths / 8)) + BAR_EIGHTHS.charAt(eighths % 8)).trimEnd();
}

/** `string-width` is held at 7.0: later ones start `Intl` on import, before a first prompt. */
function displayWidth(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

function pad(text: string, width: number, align: Alignment = "left"): string {
  const room = Math.max(0, width - displayWidth(text));
  const before = align === "right" ? room : align === "centre" ? Math.floor(room / 2) : 0;
  return " ".repeat(before) + text + " ".repeat(room - before);
}
