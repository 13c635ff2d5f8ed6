import type { Assumption } from "@reckoner/values";
import type { Delimiter } from "./csv/split-cells.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout/header.ts";

/** A file of either kind, opened. */
export interface Source {
  /** A workbook has none. */
  readonly delimiter: Delimiter | undefined;
  readonly layout: Layout;
  /** Every row from the top of the file. */
  readonly batches: AsyncIterableIterator<readonly Entry[]>;
  readonly assumptions: readonly Assumption[];
}
