import {
  isFigure,
  isFilled,
  isFormatted,
  isWords,
  numberIn,
  textOf,
  type Value,
  wholeNumberIn,
} from "../cell.ts";
import type { Column, Row } from "../row.ts";

/** What a row is, when it is not plainly a record. */
export interface Suspicion {
  /** A doubtful row is kept as a record, and pointed out. */
  readonly kind: "total" | "doubtful";
  /** It is so only if it closes the table. */
  readonly ifLast?: boolean;
}

/** True of every line of CSV that has a total's label, and cheap. */
export const MAYBE_LABELLED = /total|sum\b|average|mean\b|median|count\b/i;

const TOTAL =
  /^(?:grand |sub[- ]?)?totals?(?: (?:(?:of |for )?all.*|amounts?|claims?|paid|prices?|values?|\(.*\)))? ?:?$/i;
/** As Excel's subtotals and pivot tables have it: "Motor Total". */
const GROUP_TOTAL = /\S[ -]+(?:sub[- ]?)?totals? ?:?$|^(?:sub[- ]?totals?\b|totals? (?:for|of)\b)/i;
/** "Total Motor" is a total and "Total Logistics" a firm, and only their figures can tell. */
const MAYBE_TOTAL = /^(?:grand )?totals?\b(?! loss)/i;
/** These are names too, so they count only in a table that has something to add up. */
const STATISTIC = /^(?:sum|average|mean|median|count)(?: of .*)? ?:?$/i;
const COUNT = /^\d+ \w+$/;
const DATE = /\d[-/.]\d+[-/.]\d|^\d{4}-\d/;

/** Figures that were rounded for show may miss their total by a few cents. */
const MOST_ROUNDING = 0.05;
const MOST_GROUPS_KEPT = 10_000;
/** With nothing but figures to go by, the sum of fewer rows than this may well be chance. */
const FEWEST_BARE_ROWS = 3;

const TOP = { sum: 0, records: 0 };
const IS_TOTAL: Suspicion = { kind: "total" };
const IS_DOUBTFUL: Suspicion = { kind: "doubtful" };

/** Tells totals from records, by their labels and by adding up the rows above them. */
export class Totals {
  readonly #columns: readonly Column[];
  readonly #summed: Column | undefined;
  readonly #hasDecimalCommas: boolean;
  #sum = 0;
  #records = 0;
  #lastRecord: Row | undefined;
  /** The row last judged and its figure, which is nearly always the next to be added. */
  #judged: Row | undefined;
  #figure = 0;
  /** The sum and the count of records at the top, and at each total since. */
  readonly #starts = [TOP];

  constructor(columns: readonly Column[], summed: Column | undefined, hasDecimalCommas: boolean) {
    this.#columns = columns;
    this.#summed = summed;
    this.#hasDecimalCommas = hasDecimalCommas;
  }

  addRecord(row: Row): void {
    this.#sum += row === this.#judged ? this.#figure : this.#figureIn(row) || 0;
    this.#records += 1;
    this.#lastRecord = row;
  }

  addTotal(): void {
    if (this.#starts.length > MOST_GROUPS_KEPT) this.#starts.length = 1;
    this.#starts.push({ sum: this.#sum, records: this.#records });
  }

  judge(row: Row, mayBeLabelled: boolean): Suspicion | undefined {
    this.#judged = row;
    this.#figure = this.#figureIn(row) || 0;
    const summed = this.#figure === 0 ? 0 : this.#rowsSummedBy(this.#figure);
    if (summed === 0 && !mayBeLabelled) return undefined;
    const cells = this.#columns.map((column) => row.value(column));
    const words = new Set(cells.filter(isWords).map(textOf));
    return words.size > 0
      ? this.#judgeLabelled(cells, [...words], summed)
      : this.#judgeBare(cells, summed);
  }

  #judgeLabelled(
    cells: readonly Value[],
    words: readonly string[],
    summed: number,
  ): Suspicion | undefined {
    const label = labelIn(words, cells.some(isFigure));
    const isAlone = words.filter((word) => !COUNT.test(word)).length === 1;
    // A label that is merged across columns leaves no cell empty.
    const hasGap = !cells.every(isFilled) || cells.filter(isWords).length > words.length;
    // A full row with the figure of the one before is more likely another record.
    const addsUp = summed > (hasGap ? 0 : 1);

    if (!isAlone) return label === "total" && addsUp ? IS_TOTAL : undefined;
    if (label === "total") return { kind: "total", ifLast: !hasGap && summed === 0 };
    if (label === undefined || this.#summed === undefined) return undefined;
    if (addsUp || (label === "statistic" && hasGap)) return IS_TOTAL;
    return label === "statistic" || hasGap ? IS_DOUBTFUL : undefined;
  }

  #judgeBare(cells: readonly Value[], summed: number): Suspicion | undefined {
    if (summed === 0 || cells.some(isDate)) return undefined;
    const label = this.#columns.find(
      (column) => column !== this.#summed && this.#lastRecord?.text(column),
    );
    if (label !== undefined && cells[label.index] === "") {
      // Under one row, it may be a second of the same with its labels left to be understood.
      return summed > 1 || this.#starts.length > 1 ? IS_TOTAL : IS_DOUBTFUL;
    }
    if (summed < 2) return undefined;
    return {
      kind: summed >= FEWEST_BARE_ROWS && label === undefined ? "total" : "doubtful",
      ifLast: true,
    };
  }

  /** How many of the records just above add up to a figure, back to an earlier total. */
  #rowsSummedBy(figure: number): number {
    const starts = this.#starts;
    const last = starts.length - 1;
    // A total of totals comes straight after one of them. Any other starts at the last, or the top.
    const step = starts[last]?.records === this.#records ? 1 : last || 1;
    for (let index = last; index >= 0; index -= step) {
      const { sum, records } = starts[index] ?? TOP;
      const count = this.#records - records;
      const slack = Math.min(count * 0.005, MOST_ROUNDING);
      if (count > 0 && Math.abs(this.#sum - sum - figure) <= slack) return count;
    }
    return 0;
  }

  /** Rough, since the column's spelling is not yet settled. At worst, a total fails to add up. */
  #figureIn(row: Row): number | undefined {
    const value = this.#summed && row.value(this.#summed);
    if (typeof value !== "string") return value === undefined ? undefined : numberIn(value);
    const plain = wholeNumberIn(value) ?? (this.#hasDecimalCommas ? Number.NaN : Number(value));
    if (Number.isFinite(plain)) return plain;

    const digits = value.replace(/[^\d.,]/g, "");
    const isComma =
      /,\d\d?$|\.\d{3}\./.test(digits) || (this.#hasDecimalCommas && /\.\d{3}$/.test(digits));
    const size = Number(
      isComma ? digits.replaceAll(".", "").replace(",", ".") : digits.replaceAll(",", ""),
    );
    return /[-(]/.test(value) ? -size : size;
  }
}

function labelIn(
  words: readonly string[],
  hasFigures: boolean,
): "total" | "statistic" | "maybe" | undefined {
  const has = (label: RegExp): boolean => words.some((word) => label.test(word));
  if (has(TOTAL) || (hasFigures && has(GROUP_TOTAL))) return "total";
  if (has(STATISTIC)) return "statistic";
  return has(MAYBE_TOTAL) ? "maybe" : undefined;
}

function isDate(value: Value): boolean {
  return isFormatted(value) ? value.isDate : DATE.test(textOf(value));
}
