import type { Batch, BatchCell } from "@reckoner/stamp-duty/internal/tables";
import { jsonText, printStream } from "../shell/output.ts";

type Pieces = AsyncIterable<string | Uint8Array>;

/** A batch's one JSON document, printed as its rows go by so that memory stays flat. */
export interface JsonRows {
  add(cells: readonly BatchCell[]): void;
  /** Passes the copy of the table on, printing its rows on the way. */
  printBeside(copy: Pieces): Pieces;
  printInsteadOf(copy: Pieces): Promise<void>;
  finish(): Promise<void>;
}

export function jsonRows(batch: Batch): JsonRows {
  let waiting = '{\n  "rows": [';
  let separator = "";

  async function flush(): Promise<void> {
    const text = waiting;
    waiting = "";
    await printStream([text]);
  }

  return {
    add(cells) {
      const row = Object.fromEntries(batch.header.map((name, index) => [name, cells[index]]));
      waiting += `${separator}\n    ${jsonText(row)}`;
      separator = ",";
    },
    async *printBeside(copy) {
      for await (const piece of copy) {
        yield piece;
        await flush();
      }
    },
    async printInsteadOf(copy) {
      for await (const _piece of copy) await flush();
    },
    finish() {
      const rest = jsonText({ totals: batch.totals(), notes: batch.notes() }, 2);
      waiting += `\n  ],${rest.slice("{".length)}\n`;
      return flush();
    },
  };
}
