export { generatorFrom, randomSeed } from "./generator.ts";
export { MOST_BITS, MOST_NUMBERS, MOST_PLACES, MOST_STREAMS } from "./limits.ts";
export { checkRange } from "./range.ts";
export { parseSeed } from "./seed.ts";
