import { type Line, piecesOf, type Tone } from "@reckoner/io";
import { printable } from "@reckoner/values";

/** Select Graphic Rendition parameters. Four of the peg hues exist only in the 256-colour set. */
const STYLES: Record<Tone, string> = {
  good: "32",
  bad: "31",
  strong: "1",
  quiet: "2",
  red: "1;31",
  green: "1;32",
  blue: "1;38;5;33",
  yellow: "1;33",
  orange: "1;38;5;208",
  purple: "1;38;5;135",
  cyan: "1;36",
  magenta: "1;38;5;205",
  teal: "1;38;5;30",
  silver: "1;38;5;247",
};

/** A line as terminal text. Its only control characters are the ones that set colours here. */
export function paint(line: Line, colour: boolean): string {
  return piecesOf(line)
    .map((piece) => {
      if (typeof piece === "string") return printable(piece);
      const text = printable(piece.text);
      return colour ? `\u001b[${STYLES[piece.tone]}m${text}\u001b[0m` : text;
    })
    .join("");
}

export function wantsColour(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
