import type { DateOrder } from "@reckoner/values";
import type { WantedColumn } from "./columns/headers.ts";

export type DecimalMark = "point" | "comma";

/** What a person may say about their file, where it cannot be told from the file. */
export interface TableOptions {
  /** A workbook's sheet, by name or by position from 1. */
  readonly sheet?: string;
  readonly decimal?: DecimalMark;
  readonly dateOrder?: DateOrder;
}

/** That, and what a job expects of the file. */
export interface Reading extends TableOptions {
  /** The columns that will be asked for. They help to find the sheet, delimiter and header. */
  readonly columns?: readonly WantedColumn[];
  /** When it is optional, a first row of words above more words is a record, as in a class list. */
  readonly header?: "required" | "optional";
}
