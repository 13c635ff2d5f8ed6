import { isFormatted, isWords, textOf, type Value } from "../cell.ts";
import type { Column, Row } from "../row.ts";
import { RunningSum, roughFigure } from "./running-sum.ts";
import { isCount, isExtreme, type Label, labelOf } from "./total-labels.ts";

/** What a row is, when it is not plainly a record. */
export interface Suspicion {
  /** A doubtful row is kept as a record, and pointed out. An odd total does not add up. */
  readonly kind: "total" | "odd total" | "doubtful";
  /** It is so only if it closes the table. */
  readonly ifLast?: boolean;
}

/** What there is to go by, in one row. */
interface Signs {
  readonly label: Label | undefined;
  /** How many rows above add up to its figure. */
  readonly summed: number;
  /** Cells before the figure that the last record filled, and this row does not. */
  readonly gaps: number;
  /** Its words besides a label: none, only those of the last record, or its own. */
  readonly words: "none" | "repeated" | "own";
  readonly hasDate: boolean;
  /** The label stands after the figure, where a note would. */
  readonly isNote: boolean;
}

const DATE = /\d[-/.]\d+[-/.]\d|^\d{4}-\d/;
/** The sum of fewer rows than this may well be chance. */
const BEYOND_CHANCE = 3;

const TOTAL: Suspicion = { kind: "total" };
const DOUBTFUL: Suspicion = { kind: "doubtful" };

/** Tells totals from records, by their labels and by adding up the rows above them. */
export class Totals {
  readonly #columns: readonly Column[];
  readonly #summed: Column | undefined;
  readonly #hasDecimalCommas: boolean;
  readonly #sum = new RunningSum();
  #lastRecord: Row | undefined;
  /** The row last judged and its figure, which is nearly always the next to be added. */
  #judged: Row | undefined;
  #figure = 0;

  constructor(columns: readonly Column[], summed: Column | undefined, hasDecimalCommas: boolean) {
    this.#columns = columns;
    this.#summed = summed;
    this.#hasDecimalCommas = hasDecimalCommas;
  }

  addRecord(row: Row): void {
    this.#sum.add(row === this.#judged ? this.#figure : this.#figureIn(row));
    this.#lastRecord = row;
  }

  addTotal(): void {
    this.#sum.endGroup();
  }

  judge(row: Row, mayBeLabelled: boolean): Suspicion | undefined {
    this.#judged = row;
    this.#figure = this.#figureIn(row);
    const summed = this.#figure === 0 ? 0 : this.#sum.rowsSummedBy(this.#figure);
    if (summed === 0 && !mayBeLabelled && !this.#sum.isAfterTotal) return undefined;

    const signs = this.#signsIn(row, summed);
    if (this.#summed === undefined) {
      // With nothing to add up, as in a class list, only the plainest label will do.
      const isTotal = signs.label === "sure" && signs.words === "none";
      return isTotal ? { kind: "total", ifLast: signs.gaps === 0 } : undefined;
    }
    return signs.label ? this.#judgeLabelled(signs) : this.#judgeUnlabelled(signs);
  }

  #judgeLabelled(signs: Signs): Suspicion | undefined {
    const { label, summed, gaps, words, hasDate, isNote } = signs;
    const isPlain = label === "sure" || label === "group";
    if (summed > 1 && (isPlain || words !== "own")) return TOTAL;
    if (words === "own") return summed > 0 && gaps > 0 && isPlain ? TOTAL : undefined;
    if (hasDate || isNote) return isPlain ? DOUBTFUL : undefined;
    return this.#judgeLoneLabel(signs, isPlain);
  }

  /** For a row with nothing of its own but a label and figures, which add up one row or none. */
  #judgeLoneLabel({ label, summed, gaps, words }: Signs, isPlain: boolean): Suspicion {
    const standsApart = gaps > 0 || (words === "none" && this.#sum.isAfterTotal);
    if (label === "statistic") return standsApart ? TOTAL : DOUBTFUL;
    const isExpected = words === "none" && (isPlain || this.#sum.hasGroups);
    if (summed > 0 && (standsApart || isExpected)) return TOTAL;
    if (label === "maybe" || (words === "repeated" && gaps === 0)) return DOUBTFUL;
    const kind = this.#figure === 0 || !this.#lastRecord ? "total" : "odd total";
    return { kind, ifLast: label === "group" && !standsApart };
  }

  #judgeUnlabelled({ summed, gaps, words, hasDate }: Signs): Suspicion | undefined {
    if (summed === 0 || hasDate) return undefined;
    const isPractice = this.#sum.hasGroups;
    if (gaps === 0) return this.#judgeFullRow(summed, words);
    // Under one row, it may be a second of the same with its labels left to be understood.
    if (words === "none") return summed > 1 || isPractice ? TOTAL : DOUBTFUL;
    if (summed < 2) return undefined;
    if (words === "own") return this.#sum.isAfterTotal ? TOTAL : DOUBTFUL;
    return gaps > 1 || isPractice || summed >= BEYOND_CHANCE ? TOTAL : DOUBTFUL;
  }

  /** For an unlabelled row with no gaps, which only its place at the end can give away. */
  #judgeFullRow(summed: number, words: Signs["words"]): Suspicion | undefined {
    if (summed > 1 && this.#sum.isAfterTotal) return { kind: "total", ifLast: true };
    if (summed < 2 || words !== "none") return undefined;
    const isOnlyFigure = this.#columns.length === 1 || this.#summed?.index === 0;
    return { kind: isOnlyFigure && summed >= BEYOND_CHANCE ? "total" : "doubtful", ifLast: true };
  }

  #signsIn(row: Row, summed: number): Signs {
    const above = (column: Column): string => this.#lastRecord?.text(column) ?? "";
    const labelIn = (column: Column): Label | undefined => {
      const text = row.text(column);
      return this.#sum.isAfterTotal && isExtreme(text) ? "statistic" : labelOf(text);
    };
    const worded = this.#columns.filter(
      (column) => isWords(row.value(column)) && !isCount(row.text(column)),
    );
    const labelled = worded.find(labelIn);
    // A label that is merged across columns leaves gaps under itself.
    const others = worded.filter((column) => !labelled || row.text(column) !== row.text(labelled));
    const isGap = (column: Column): boolean =>
      above(column) !== "" &&
      column !== labelled &&
      (row.text(column) === "" || (worded.includes(column) && !others.includes(column)));

    const figureAt = this.#summed?.index ?? this.#columns.length;
    const isRepeated = others.every((column) => row.text(column) === above(column));
    return {
      label: labelled && labelIn(labelled),
      summed,
      gaps: this.#columns.slice(0, figureAt).filter(isGap).length,
      words: others.length === 0 ? "none" : isRepeated ? "repeated" : "own",
      hasDate: this.#columns.some((column) => isDate(row.value(column))),
      isNote: labelled !== undefined && labelled.index > figureAt && figureAt > 0,
    };
  }

  #figureIn(row: Row): number {
    return this.#summed ? roughFigure(row.value(this.#summed), this.#hasDecimalCommas) : 0;
  }
}

function isDate(value: Value): boolean {
  return isFormatted(value) ? value.isDate : DATE.test(textOf(value));
}
