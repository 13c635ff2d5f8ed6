import type { Table } from "@reckoner/tables";
import { failure, MAX_DOLLARS, type Problem, quote } from "@reckoner/values";
import { columnFlag, INPUT_NAMES, INPUTS } from "../buying/inputs.ts";
import type { Purchase } from "../buying/purchase.ts";
import { tariffOf } from "../buying/tariff.ts";
import { propertyProblem } from "../property.ts";
import { LAST_DAY } from "../rates/schedule.ts";
import { type FoundColumns, NO_COLUMN } from "./columns.ts";
import { TERM_INPUTS } from "./price-rows.ts";
import type { InputReaders } from "./read-inputs.ts";

/** Throws if the defaults are impossible and no column can mend them: every row would be bad. */
export function checkDefaults(defaults: Partial<Purchase>, columns: FoundColumns): void {
  if (TERM_INPUTS.some((input) => columns[input])) return;
  const { type, residentialValue } = defaults;
  const tariff = tariffOf({
    ...defaults,
    date: columns.date ? LAST_DAY : (defaults.date ?? LAST_DAY),
    receivedDate: undefined,
  });
  if (!tariff.ok) throw failure({ ...tariff.problem, code: "impossible-defaults" });

  const problem = propertyProblem({ price: MAX_DOLLARS, type, residentialValue });
  if (problem && !columns.residentialValue) {
    throw failure({ ...problem, code: "impossible-defaults" });
  }
}

/** A bad row's reason, led by the header of the cell at fault where there is one. */
export function explain({ field, message }: Problem, columns: FoundColumns): string {
  const input = INPUTS.find((name) => name === field || columns[name]?.name === field);
  const column = field === undefined || input === undefined ? undefined : columns[input];
  return column ? `${column.name}: ${message}` : message;
}

/** What the user may have overlooked about the table as a whole. */
export function adviceOn(
  table: Table,
  columns: FoundColumns,
  read: InputReaders,
  defaults: Partial<Purchase>,
): string[] {
  const advice = TERM_INPUTS.flatMap((input) => {
    const column = columns[input];
    const filled = column ? table.sample.filter((row) => !row.problem && row.text(column)) : [];
    if (!column || filled.length === 0 || filled.some((row) => read[input](row).ok)) return [];
    const flag = `${columnFlag(input)} ${NO_COLUMN}`;
    return [`If ${quote(column.name)} is not the ${INPUT_NAMES[input]} meant here, use ${flag}.`];
  });

  const isHdbFile = table.columns.some(({ name }) => /^flat[ _]type$/i.test(name));
  if (isHdbFile && defaults.buyers && !defaults.housing && !columns.housing) {
    advice.push("These rows are priced as private homes. For HDB flats, use --housing hdb.");
  }
  return advice;
}
