export { type TableOptions, tableFormatOf } from "@reckoner/tables";
export type { ColumnChoices } from "./columns.ts";
export { writeLossRun } from "./loss-run.ts";
export { type Preview, previewTable } from "./preview.ts";
export { readClaimsTable } from "./read-claims.ts";
