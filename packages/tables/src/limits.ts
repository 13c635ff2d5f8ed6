const MEGABYTE = 1024 * 1024;

/** In characters, counting every line of a quoted cell. */
export const LONGEST_LINE = MEGABYTE;
export const LARGEST_WORKBOOK = 50 * MEGABYTE;
export const LARGEST_UNPACKED_WORKBOOK = 500 * MEGABYTE;

/** From A1 to the furthest row and column in use, on the sheet that is read. */
export const MOST_READ_CELLS = 30_000_000;

/** Excel's own limits, the first of which we apply to CSV too. */
export const MOST_COLUMNS = 16_384;
export const MOST_SHEET_ROWS = 1_048_576;
export const LONGEST_SHEET_TEXT = 32_767;

/** Spellings are settled from this many rows, or from this many characters if they come first. */
export const SAMPLE_ROWS = 10_000;
export const SAMPLE_CHARACTERS = 16 * MEGABYTE;

/** The header is looked for among this many rows that are not empty. */
export const OPENING_ROWS = 100;
