import type { DateOrder } from "@reckoner/values";
import type { WantedColumn } from "./columns/find-column.ts";
import type { Delimiter } from "./csv/split-cells.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout/header.ts";

export type DecimalMark = "point" | "comma";

/** What a person may say about their file, where it cannot be told from the file. */
export interface TableOptions {
  /** A workbook's sheet, by name or by position from 1. */
  readonly sheet?: string;
  readonly decimal?: DecimalMark;
  readonly dateOrder?: DateOrder;
}

export interface Reading extends TableOptions {
  /** The columns that will be asked for. They help to find the sheet, delimiter and header. */
  readonly columns?: readonly WantedColumn[];
  /** When it is optional, a first row of words above more words is a record, as in a class list. */
  readonly header?: "required" | "optional";
}

/** A file of either kind, opened. */
export interface Source {
  /** A workbook has none. */
  readonly delimiter: Delimiter | undefined;
  readonly layout: Layout;
  /** Every row from the top of the file. */
  readonly batches: AsyncIterableIterator<readonly Entry[]>;
  readonly notes: readonly string[];
}
