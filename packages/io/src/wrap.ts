/** How to fit a paragraph to a terminal. */
export interface Wrapping {
  /** Goes before the first line, such as `"  - "`. */
  readonly lead?: string;
  /** Goes before each later line. By default, as many spaces as the lead is long. */
  readonly indent?: string;
  /** The spaces at which a line may break. By default, all. */
  readonly breaks?: RegExp;
  readonly width?: number;
}

export const LINE_WIDTH = 80;

/** Breaks a paragraph into lines. A word that is too long for any line is left whole. */
export function wrap(paragraph: string, wrapping: Wrapping = {}): string[] {
  const {
    lead = "",
    indent = " ".repeat(lead.length),
    breaks = / /,
    width = LINE_WIDTH,
  } = wrapping;
  const lines: string[] = [];
  for (const word of paragraph.split(breaks)) {
    const last = lines.pop();
    if (last === undefined) lines.push(lead + word);
    else if (last.length + 1 + word.length > width) lines.push(last, indent + word);
    else lines.push(`${last} ${word}`);
  }
  return lines;
}
