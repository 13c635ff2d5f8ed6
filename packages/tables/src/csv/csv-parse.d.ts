// What we use of csv-parse. Its own declarations would bring Node's types into the pure packages.
export function parse(
  text: string,
  options: { delimiter: string; record_delimiter: string[]; relax_quotes: boolean; trim: boolean },
): string[][];
