import type { Problem } from "@reckoner/stamp-duty";
import {
  type BatchCell,
  type BatchSettings,
  type BatchTotals,
  openBatch,
} from "@reckoner/stamp-duty/internal/tables";
import { bytesOf } from "../../kit/files.ts";
import { serve } from "../../kit/jobs/serve.ts";

export interface BatchOrder {
  readonly file: File;
  readonly settings: BatchSettings;
  readonly format: "csv" | "xlsx";
}

export interface PricedFile {
  readonly copy: Blob;
  readonly header: readonly string[];
  readonly firstRows: readonly (readonly BatchCell[])[];
  readonly firstProblems: readonly Problem[];
  readonly totals: BatchTotals;
  readonly notes: readonly string[];
}

const ROWS_SHOWN = 10;
const PROBLEMS_SHOWN = 10;

export const jobs = serve({
  async price({ file, settings, format }: BatchOrder, report): Promise<PricedFile> {
    const batch = await openBatch(bytesOf(file, report), settings);
    const firstRows = batch.preview(ROWS_SHOWN);
    const firstProblems: Problem[] = [];
    const onProblem = (problem: Problem): void => {
      if (firstProblems.length < PROBLEMS_SHOWN) firstProblems.push(problem);
    };

    // A blob for each piece lets the browser keep a large copy outside this worker's memory.
    const pieces: Blob[] = [];
    for await (const piece of batch.copy({ format, byteOrderMark: true, onProblem })) {
      pieces.push(new Blob([typeof piece === "string" ? piece : piece.slice()]));
    }
    const [copy, totals, notes] = [new Blob(pieces), batch.totals(), batch.notes()];
    return { copy, header: batch.header, firstRows, firstProblems, totals, notes };
  },
});
