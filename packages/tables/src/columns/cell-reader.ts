import { type Problem, printable, type Result } from "@reckoner/values";
import type { Value } from "../cell.ts";
import type { Row } from "../row.ts";
import type { Table } from "../table.ts";
import type { Column } from "./find-column.ts";

/** Reads one column of any row. A problem names the line, and the column as its `field`. */
export type CellReader<Meaning> = (row: Row) => Result<Meaning>;

export function cellReader<Meaning>(
  column: Column,
  read: (value: Value) => Result<Meaning>,
): CellReader<Meaning> {
  const name = printable(column.name.slice(0, 100));
  const empty: Problem = { code: "empty", message: `The "${name}" cell is empty.` };

  return (row) => {
    if (row.problem !== undefined) return { ok: false, problem: row.problem };
    const value = row.value(column);
    const result = value === "" ? undefined : read(value);
    if (result?.ok) return result;
    const problem = { ...(result?.problem ?? empty), field: column.name, line: row.line };
    return { ok: false, problem };
  };
}

/** The text cells of a column's sample. A workbook's numbers and dates have no spelling. */
export function spellingsIn(table: Table, column: Column): string[] {
  return table.sample.flatMap((row) => {
    const value = row.value(column);
    return row.problem === undefined && typeof value === "string" && value !== "" ? [value] : [];
  });
}
