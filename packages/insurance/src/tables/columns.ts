import type { WantedColumn } from "@reckoner/tables";
import type { ClaimField } from "../ledger/typed-claim.ts";

/** For each field, a header or a position from 1; or `"none"`, to leave a detail out. */
export type ColumnChoices = { readonly [Field in ClaimField]?: string };

export const NO_COLUMN = "none";

const USUAL_COLUMNS: Record<ClaimField, WantedColumn> = {
  policy: {
    what: "policy",
    names: ["policy", "policy type", "policy name"],
    fallbacks: ["class", "type", "cover", "product", "policy number", "policy no"],
    flag: "--policy-column",
  },
  amount: {
    what: "amount",
    names: ["amount", "claim amount", "amount claimed", "paid", "amount paid", "total paid"],
    fallbacks: ["incurred", "total incurred", "claimed", "loss", "cost", "total"],
    flag: "--amount-column",
  },
  date: {
    what: "date",
    names: ["date", "claim date", "loss date", "date of loss", "accident date", "date of accident"],
    fallbacks: ["incident date", "date reported", "reported", "month"],
    flag: "--date-column",
  },
  ref: {
    what: "reference",
    names: [
      "ref",
      "reference",
      "claim ref",
      "claim reference",
      "claim number",
      "claim no",
      "claim id",
    ],
    fallbacks: ["ref no", "reference no", "reference number"],
    flag: "--ref-column",
  },
  vehicle: {
    what: "vehicle",
    names: ["vehicle", "vehicle number", "vehicle no"],
    fallbacks: ["registration", "plate", "number plate"],
    flag: "--vehicle-column",
  },
  note: {
    what: "note",
    names: ["note", "notes"],
    fallbacks: ["description", "remarks"],
    flag: "--note-column",
  },
};

export const CLAIM_FIELDS = ["policy", "amount", "date", "ref", "vehicle", "note"] as const;

export function wantedColumn(field: ClaimField, choices: ColumnChoices = {}): WantedColumn {
  return { ...USUAL_COLUMNS[field], chosen: choices[field] };
}

/** Those that help to find the header under a table's title. */
export function wantedColumns(choices: ColumnChoices = {}): WantedColumn[] {
  const fields = CLAIM_FIELDS.filter((field) => choices[field] !== NO_COLUMN);
  return fields.map((field) => wantedColumn(field, choices));
}
