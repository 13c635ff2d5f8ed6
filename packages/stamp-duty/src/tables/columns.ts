import type { Column, Table, WantedColumn } from "@reckoner/tables";
import { columnFlag, INPUT_NAMES, INPUTS, type Input } from "../buying/inputs.ts";

/** The user's own choices: a header, a position from 1, or `none` to use no column. */
export type ChosenColumns = Readonly<Partial<Record<Input, string | undefined>>>;

export type FoundColumns = Readonly<Partial<Record<Input, Column>>>;

export const NO_COLUMN = "none";

/** URA's "Property Type" and "Type of Sale" are left out on purpose: they mean something else. */
const OTHER_HEADERS: Partial<Record<Input, Pick<WantedColumn, "fallbacks"> & { names: string[] }>> =
  {
    price: {
      names: [
        "resale price",
        "transacted price",
        "transaction price",
        "purchase price",
        "sale price",
      ],
      fallbacks: ["consideration", "amount"],
    },
    date: {
      names: ["sale date", "date of sale", "purchase date", "date of purchase", "transaction date"],
      fallbacks: ["exercise date", "contract date", "month", "sale month"],
    },
    buyers: { names: ["buyers"], fallbacks: ["buyer profile", "citizenship"] },
    owned: { names: ["homes owned", "properties owned"] },
    marketValue: { names: [], fallbacks: ["valuation"] },
  };

export function wantedColumns(chosen: ChosenColumns): WantedColumn[] {
  return usedInputs(chosen).map((input) => wanted(input, chosen));
}

/** Throws if a column is needed and missing, or if several fit one input. */
export function findColumns(
  table: Table,
  chosen: ChosenColumns,
  needsPrice: boolean,
): FoundColumns {
  const found: Partial<Record<Input, Column>> = {};
  if (needsPrice) found.price = table.require(wanted("price", chosen));
  for (const input of usedInputs(chosen)) found[input] ??= table.find(wanted(input, chosen));
  return found;
}

function usedInputs(chosen: ChosenColumns): Input[] {
  return INPUTS.filter((input) => chosen[input] !== NO_COLUMN);
}

function wanted(input: Input, chosen: ChosenColumns): WantedColumn {
  const what = INPUT_NAMES[input];
  const { names = [], fallbacks } = OTHER_HEADERS[input] ?? {};
  return {
    what,
    names: [what, ...names],
    fallbacks,
    flag: columnFlag(input),
    chosen: chosen[input],
  };
}
