export { type TableFormat, type TableOptions, tableFormatOf } from "@reckoner/tables";
export { CLAIM_FIELDS, type ColumnChoices, NO_COLUMN } from "./columns.ts";
export { writeLossRun } from "./loss-run.ts";
export { type Preview, previewTable } from "./preview.ts";
export { readClaimsTable } from "./read-claims.ts";
export type { ReadingOptions } from "./row-reader.ts";
