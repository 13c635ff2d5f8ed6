export { tableFormatOf } from "@reckoner/tables";
export { type ClassListOptions, readClassList } from "./class-list.ts";
export { classTable, resultsTable } from "./class-table.ts";
