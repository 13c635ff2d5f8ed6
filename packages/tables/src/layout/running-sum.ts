import { numberIn, type Value, wholeNumberIn } from "../cell.ts";

/** Figures that were rounded for show may miss their total by a few cents. */
const MOST_ROUNDING = 0.05;
const MOST_GROUPS_KEPT = 10_000;
const TOP = { sum: 0, records: 0 };

/** The sum of a column so far, and where each of its groups began. */
export class RunningSum {
  #sum = 0;
  #records = 0;
  /** At the top, and at each total since. */
  readonly #starts = [TOP];

  add(figure: number): void {
    this.#sum += figure;
    this.#records += 1;
  }

  endGroup(): void {
    if (this.#starts.length > MOST_GROUPS_KEPT) this.#starts.length = 1;
    this.#starts.push({ sum: this.#sum, records: this.#records });
  }

  get hasGroups(): boolean {
    return this.#starts.length > 1;
  }

  get isAfterTotal(): boolean {
    return this.#records > 0 && this.#starts.at(-1)?.records === this.#records;
  }

  /** How many of the records just above add up to a figure, back to an earlier total. */
  rowsSummedBy(figure: number): number {
    const last = this.#starts.length - 1;
    // A total of totals comes straight after one of them. Any other starts at the last, or the top.
    const step = last === 0 || this.isAfterTotal ? 1 : last;
    for (let index = last; index >= 0; index -= step) {
      const { sum, records } = this.#starts[index] ?? TOP;
      const count = this.#records - records;
      const slack = Math.min(count * 0.005, MOST_ROUNDING);
      if (count > 0 && Math.abs(this.#sum - sum - figure) <= slack) return count;
    }
    return 0;
  }
}

/** Rough, since the column's spelling is not yet settled. At worst, a total fails to add up. */
export function roughFigure(value: Value, hasDecimalCommas: boolean): number {
  if (typeof value !== "string") return numberIn(value) ?? 0;
  const plain = wholeNumberIn(value) ?? (hasDecimalCommas ? Number.NaN : Number(value));
  if (Number.isFinite(plain)) return plain;

  const digits = value.replace(/[^\d.,]/g, "");
  const isComma = /,\d\d?$|\.\d{3}\./.test(digits) || (hasDecimalCommas && /\.\d{3}$/.test(digits));
  const standard = isComma
    ? digits.replaceAll(".", "").replace(",", ".")
    : digits.replaceAll(",", "");
  return (/[-(]/.test(value) ? -1 : 1) * Number(standard) || 0;
}
