import type { WantedColumn } from "@reckoner/tables";
import type { ClaimField } from "../ledger/typed-claim.ts";

/** For each field, a header or a position from 1; or `"none"`, to leave a detail out. */
export type ColumnChoices = { readonly [Field in ClaimField as `${Field}Column`]?: string };

const LOSS = "claim loss accident incident occurrence event damage";

const USUAL_COLUMNS: Record<ClaimField, Pick<WantedColumn, "what" | "headers">> = {
  policy: {
    what: "policy",
    headers: [
      ["policy", "policy type", "policy name"],
      ["class", "type", "cover", "product", "policy number", "policy no"],
      {
        needs: ["policy cover coverage product class insurance"],
        allows: "type name code business",
      },
      { needs: ["policy", "number id reference"], allows: "" },
    ],
  },
  amount: {
    what: "amount",
    headers: [
      ["amount", "claim amount", "amount claimed", "paid", "amount paid", "total paid"],
      ["incurred", "total incurred", "claimed", "loss", "cost", "total"],
      {
        needs: [
          "amount paid incurred payment payout settlement cost value",
          "amount paid incurred payment payout settlement claim loss total",
        ],
        allows: "claims claimed settled net nett gross final",
      },
      ["paid to date", "incurred to date", "total claim", "total claimed"],
    ],
  },
  date: {
    what: "date",
    headers: [
      ["date", "claim date", "loss date", "date of loss", "accident date", "date of accident"],
      ["incident date", "date reported", "reported", "month"],
      { needs: ["date dol"], allows: `${LOSS} time` },
      { needs: ["date", "reported report notified notification"], allows: LOSS },
      { needs: ["month", LOSS], allows: "year" },
    ],
  },
  ref: {
    what: "reference",
    headers: [
      ["ref", "reference", "claim ref", "claim reference", "claim number", "claim no", "claim id"],
      ["ref no", "reference no", "reference number"],
      {
        needs: ["claim reference", "number id reference"],
        allows: "insurer insurers s our your file",
      },
    ],
  },
  vehicle: {
    what: "vehicle",
    headers: [
      ["vehicle", "vehicle number", "vehicle no"],
      ["registration", "plate", "number plate"],
      { needs: ["vehicle plate registration"], allows: "number id car licence license insured" },
    ],
  },
  note: {
    what: "note",
    headers: [
      ["note", "notes"],
      ["description", "remarks"],
      { needs: ["description note notes remark remarks comment comments"], allows: LOSS },
    ],
  },
};

export const CLAIM_FIELDS = ["policy", "amount", "date", "ref", "vehicle", "note"] as const;

export function wantedColumn(field: ClaimField, choices: ColumnChoices = {}): WantedColumn {
  const option = `${field}Column` as const;
  return { ...USUAL_COLUMNS[field], option, chosen: choices[option], isSummed: field === "amount" };
}

/** Those that help to find the header under a table's title. */
export function wantedColumns(choices: ColumnChoices = {}): WantedColumn[] {
  return CLAIM_FIELDS.map((field) => wantedColumn(field, choices));
}
