/** A running sum moves into a `bigint` here, well before a number would drop a cent. */
const CARRY_AT = 2 ** 52;

/** A number of claims, and their sum. */
export interface Total {
  readonly claims: number;
  readonly cents: bigint;
}

/** By policy, in the order in which they are shown. */
export type Totals = ReadonlyMap<string, Total>;

/** Adds up claims exactly, at the speed of plain numbers. */
export class Tally implements Total {
  claims = 0;
  #running = 0;
  #carried = 0n;

  get cents(): bigint {
    return this.#carried + BigInt(this.#running);
  }

  add(cents: number): void {
    this.claims += 1;
    this.#running += cents;
    if (this.#running > CARRY_AT) {
      this.#carried = this.cents;
      this.#running = 0;
    }
  }

  remove(cents: number): void {
    this.claims -= 1;
    this.#carried -= BigInt(cents);
  }
}
