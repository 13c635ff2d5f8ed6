import { type ImportOptions, type ImportOutcome, importClaims } from "@reckoner/insurance/internal";
import {
  type ColumnChoices,
  type Preview,
  previewTable,
  readClaimsTable,
  type TableOptions,
} from "@reckoner/insurance/internal/tables";
import { bytesOf } from "../../kit/files.ts";
import { type ReportProgress, serve } from "../../kit/jobs/serve.ts";
import { ownFile } from "../books.ts";

export interface ImportSettings extends TableOptions, Omit<ImportOptions, "onProblem"> {
  readonly columns: ColumnChoices;
  readonly policy?: string;
  readonly round?: boolean;
}

export const jobs = serve({
  preview: ({ file, sheet }: { file: File; sheet: string | undefined }): Promise<Preview> =>
    previewTable(bytesOf(file), { sheet }),

  async import(
    { file, settings }: { file: File; settings: ImportSettings },
    report: ReportProgress,
  ): Promise<ImportOutcome & { notes: readonly string[] }> {
    const table = await readClaimsTable(bytesOf(file, report), settings);
    return { ...(await importClaims(ownFile, table, settings)), notes: table.notes };
  },
});
