export { tableFormatOf } from "@reckoner/tables";
export { type Batch, type BatchCell, type BatchSettings, openBatch } from "./batch.ts";
