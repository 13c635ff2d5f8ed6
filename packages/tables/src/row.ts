import type { Problem } from "@reckoner/values";
import { textOf, type Value } from "./cell.ts";
import type { Column } from "./columns/find-column.ts";
import type { Delimiter } from "./csv/split-cells.ts";

/** One record of a table. */
export interface Row {
  /** Where it starts in the file or sheet, from 1. */
  readonly line: number;
  /** Why its cells cannot be trusted, if they cannot. */
  readonly problem: Problem | undefined;
  /** The row as CSV, if its line can be copied as it stands. */
  readonly csv: string | undefined;
  /** A cell as text, trimmed. It is `""` if the cell is empty or missing. */
  text(column: Column): string;
  /** As `text`, but a workbook's numbers and dates stay what they are. */
  value(column: Column): Value;
}

export class SplitRow implements Row {
  readonly line: number;
  readonly problem: Problem | undefined;
  readonly csv = undefined;
  private readonly cells: readonly Value[];

  constructor(line: number, cells: readonly Value[], problem: Problem | undefined) {
    this.line = line;
    this.cells = cells;
    this.problem = problem;
  }

  text(column: Column): string {
    return textOf(this.value(column));
  }

  value(column: Column): Value {
    return this.cells[column.index] ?? "";
  }
}

/** The fast path: a line that `plainLineTest` passed. Only the cells that are asked for are cut. */
export class PlainRow implements Row {
  readonly line: number;
  readonly problem = undefined;
  private readonly source: string;
  private readonly delimiter: Delimiter;

  constructor(line: number, source: string, delimiter: Delimiter) {
    this.line = line;
    this.source = source;
    this.delimiter = delimiter;
  }

  get csv(): string {
    return this.delimiter === "," ? this.source : this.source.replaceAll(this.delimiter, ",");
  }

  text({ index }: Column): string {
    const { source, delimiter } = this;
    let start = 0;
    for (let passed = 0; passed < index; passed++) start = source.indexOf(delimiter, start) + 1;
    const end = source.indexOf(delimiter, start);
    return source.slice(start, end < 0 ? source.length : end);
  }

  value(column: Column): Value {
    return this.text(column);
  }
}

/** Past this, finding each cell from the start of the line costs more than splitting it once. */
const WIDEST_PLAIN_LINE = 100;

/** Matches a line of just so many cells, none of which needs unquoting, trimming or guarding. */
export function plainLineTest(delimiter: Delimiter, width: number): RegExp | undefined {
  if (width > WIDEST_PLAIN_LINE) return undefined;
  const between = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const never = `${between},;"\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069`;
  const cell = `(?:[^${never}\\s'=+@-][^${never}]*(?<!\\s))?`;
  return new RegExp(`^${Array.from({ length: width }, () => cell).join(between)}$`);
}
