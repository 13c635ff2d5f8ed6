import { type ClassReport, reportHtml } from "@reckoner/arithmetic";
import { describeReport } from "@reckoner/arithmetic/text";
import type { Content, InputFile } from "@reckoner/io-node";
import { usageError } from "../shell/errors.ts";
import { writeOutput } from "../shell/output-file.ts";
import { documentFile } from "./document-file.ts";
import { savedProfileInputs } from "./saved-profiles.ts";

/** Writes a report in the form that its path ends in, and never over a profile. */
export async function writeReport(
  path: string,
  result: ClassReport,
  inputs: readonly InputFile[],
): Promise<void> {
  const saved = await savedProfileInputs();
  await writeOutput(path, await contentFor(path, result), [...inputs, ...saved]);
}

async function contentFor(path: string, result: ClassReport): Promise<Content> {
  const document = documentFile(path, result, { describe: describeReport, html: reportHtml });
  if (document !== undefined) return document;

  const { classTable, tableFormatOf } = await import("@reckoner/arithmetic/tables");
  const format = tableFormatOf(path);
  if (!format.ok) throw usageError("End --output with .csv, .tsv, .xlsx, .html, .txt or .json.");
  return classTable(result, format.value, path !== "-");
}
