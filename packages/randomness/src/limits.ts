/** Of one average, or one `draw`. */
export const MOST_NUMBERS = 100_000_000;
export const MOST_PLACES = 15;

/** Of one stream for NIST's tests. */
export const MOST_BITS = 10_000_000;
export const MOST_STREAMS = 1000;
