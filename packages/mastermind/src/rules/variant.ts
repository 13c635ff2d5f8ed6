import { accept, orThrow, parseWholeNumber, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";

export type VariantName = "house" | "classic" | "super" | "bulls-and-cows";

/** What a code looks like, and what may be guessed. */
export interface Variant {
  readonly name: VariantName;
  /** The length of a code. */
  readonly pegs: number;
  /** One letter or digit for each colour, in order: `"RGBYOP"`. */
  readonly colours: string;
  readonly codeRepeats: boolean;
  readonly guessRepeats: boolean;
}

/** Changes to a variant's size: 2 to 6 pegs, and 2 to 10 colours. */
export interface Size {
  readonly pegs?: number;
  readonly colours?: number;
}

/** A variant as a form or a saved match has it. An empty size is the variant's own. */
export interface VariantFields {
  readonly variant: string;
  readonly pegs: string;
  readonly colours: string;
}

export const LETTERS = "RGBYOPCMTS";
const DIGITS = "0123456789";
export const PEG_BOUNDS = { min: 2, max: 6 };
export const COLOUR_BOUNDS = { min: 2, max: 10 };

export const HOUSE: Variant = {
  name: "house",
  pegs: 4,
  colours: "RGBYOP",
  codeRepeats: false,
  guessRepeats: true,
};

export const VARIANTS: readonly Variant[] = [
  HOUSE,
  { name: "classic", pegs: 4, colours: "RGBYOP", codeRepeats: true, guessRepeats: true },
  { name: "super", pegs: 5, colours: "RGBYOPCM", codeRepeats: true, guessRepeats: true },
  { name: "bulls-and-cows", pegs: 4, colours: DIGITS, codeRepeats: false, guessRepeats: false },
];

/** A variant by its name, resized if asked. Throws a `RangeError` for a size that cannot be. */
export function variantOf(name: VariantName, size?: Size): Variant {
  return orThrow(parseVariant(name, size));
}

/** As `variantOf`, for a name and a size that a person chose. */
export function parseVariant(name: string, size: Size = {}): Checked<Variant> {
  const usual = VARIANTS.find((variant) => variant.name === name);
  if (usual === undefined) {
    const message = "Choose house, classic, super or bulls-and-cows.";
    return refuse("no-such-variant", message, { field: "variant" });
  }
  const { pegs = usual.pegs, colours = usual.colours.length } = size;
  if (!isWithin(pegs, PEG_BOUNDS)) {
    return refuse("out-of-range", "A code has 2 to 6 pegs.", { field: "pegs" });
  }
  if (!isWithin(colours, COLOUR_BOUNDS)) {
    return refuse("out-of-range", "A game has 2 to 10 colours.", { field: "colours" });
  }
  if (!usual.codeRepeats && colours < pegs) {
    const noun = colourNoun(usual);
    const message = `A ${name} code repeats no ${noun}, so ${pegs} pegs need at least ${pegs} ${noun}s.`;
    return refuse("too-few-colours", message, { field: "colours" });
  }
  const symbols = usesDigits(usual) ? DIGITS : LETTERS;
  return accept({ ...usual, pegs, colours: symbols.slice(0, colours) });
}

/** As `parseVariant`, for the text of a form. An empty field leaves the variant as it is. */
export function parseVariantFields(fields: VariantFields): Checked<Variant> {
  const count = (text: string): number | undefined => {
    if (text.trim() === "") return undefined;
    const parsed = parseWholeNumber(text);
    return parsed.ok ? parsed.value : Number.NaN;
  };
  const size = { pegs: count(fields.pegs), colours: count(fields.colours) };
  return parseVariant(fields.variant.trim().toLowerCase() || HOUSE.name, size);
}

/** The fields that give this variant, with nothing in those that need nothing. */
export function fieldsOf({ name, pegs, colours }: Variant): VariantFields {
  const usual = variantOf(name);
  return {
    variant: name,
    pegs: pegs === usual.pegs ? "" : String(pegs),
    colours: colours === usual.colours ? "" : String(colours.length),
  };
}

/** Whether two variants have the same codes and guesses, whatever they are called. */
export function isSameGame(one: Variant, other: Variant): boolean {
  return (
    one.pegs === other.pegs &&
    one.colours === other.colours &&
    one.codeRepeats === other.codeRepeats &&
    one.guessRepeats === other.guessRepeats
  );
}

export function usesDigits(variant: Variant): boolean {
  return DIGITS.startsWith(variant.colours);
}

export function colourNoun(variant: Variant): "colour" | "digit" {
  return usesDigits(variant) ? "digit" : "colour";
}

/** `"4 different colours of 6"`, `"5 colours of 8, repeats allowed"`. */
export function describeVariant(variant: Variant): string {
  const choice = `${colourNoun(variant)}s of ${variant.colours.length}`;
  return variant.codeRepeats
    ? `${variant.pegs} ${choice}, repeats allowed`
    : `${variant.pegs} different ${choice}`;
}

/** How many different codes can be hidden. */
export function countCodes(variant: Variant): number {
  return countRows(variant, variant.codeRepeats);
}

export function countGuesses(variant: Variant): number {
  return countRows(variant, variant.guessRepeats);
}

function countRows({ pegs, colours }: Variant, repeats: boolean): number {
  let rows = 1;
  for (let peg = 0; peg < pegs; peg++) rows *= repeats ? colours.length : colours.length - peg;
  return rows;
}

function isWithin(count: number, bounds: typeof PEG_BOUNDS): boolean {
  return Number.isInteger(count) && count >= bounds.min && count <= bounds.max;
}
