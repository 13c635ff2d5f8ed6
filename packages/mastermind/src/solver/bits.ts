/** How many 32-bit words hold one bit for each of so many things. */
export function wordsFor(count: number): number {
  return (count + 31) >> 5;
}

export function setBit(words: Int32Array, start: number, bit: number): void {
  const index = start + (bit >> 5);
  words[index] = (words[index] ?? 0) | (1 << (bit & 31));
}

/** The number of bits that are set in a word, summed in pairs, then fours, then bytes. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set. */
export function firstBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function withoutFirstBit(word: number): number {
  return word & (word - 1);
}
