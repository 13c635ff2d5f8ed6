import { formatCount, listOf } from "@reckoner/values";

const MOST_NAMED = 5;

/** Counts any number of a file's lines, and keeps the first few to name. */
export class LineList {
  count = 0;
  readonly #named: string[] = [];

  constructor(lines: Iterable<number> = []) {
    for (const line of lines) this.add(line);
  }

  add(line: number): void {
    if (this.count++ < MOST_NAMED) this.#named.push(String(line));
  }

  /** `"line 4"`, or `"lines 4, 6, 7, 8, 9 and 12 more"`. */
  toString(): string {
    const more = this.count - this.#named.length;
    const names = more > 0 ? [...this.#named, `${formatCount(more)} more`] : this.#named;
    return `${this.count === 1 ? "line" : "lines"} ${listOf(names)}`;
  }

  /** An assumption about the lines, if there are any: `say("total", "is a total.", "are totals.")`. */
  say<Code extends string>(
    code: Code,
    one: string,
    many: string,
  ): { code: Code; message: string }[] {
    if (this.count === 0) return [];
    return [{ code, message: `L${String(this).slice(1)} ${this.count === 1 ? one : many}` }];
  }
}
