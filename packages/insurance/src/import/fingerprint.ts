/** Ends the fingerprint of a table that had bad rows, and so is likely to come back mended. */
export const PARTIAL = "_part";

/** A cell that starts like a number is one that a spreadsheet may spell anew on saving. */
const STARTS_WITH_A_WORD = /^(?:[a-z]|[^ -~])/i;

/**
 * Tells a table that has been seen before. It goes by each row's amount, date and words, and not by
 * the order of rows or columns, so that sorting or saving the file again does not disguise it.
 *
 * Ledgers keep fingerprints, so the result must never change.
 */
export class Fingerprint {
  #high = 0;
  #low = 0;

  addRow(cents: number, date: string | undefined, otherCells: readonly string[]): void {
    const words = otherCells.filter((cell) => STARTS_WITH_A_WORD.test(cell));
    const text = [cents, date, ...words.map((cell) => cell.toUpperCase()).sort()].join("\n");
    this.#high = (this.#high + hash(text, 0x01000193)) >>> 0;
    this.#low = (this.#low + hash(text, 0x5bd1e995)) >>> 0;
  }

  toString(): string {
    return [this.#high, this.#low].map((word) => word.toString(16).padStart(8, "0")).join("");
  }
}

/** FNV-1a with a choice of multiplier, then MurmurHash3's last mix so that sums do not collide. */
function hash(text: string, multiplier: number): number {
  let word = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    word = Math.imul(word ^ text.charCodeAt(index), multiplier);
  }
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}
