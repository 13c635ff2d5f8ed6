import {
  type ClassReport,
  describeReport,
  type Profile,
  type PupilReport,
  readProfile,
  readProfileFrom,
  reportHtml,
  reportOnClass,
  reportOnPupil,
} from "@reckoner/arithmetic/internal";
import { type Content, type InputFile, inputFile } from "@reckoner/io-node/internal";
import { failure, plural } from "@reckoner/values";
import { usageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { writeOutput } from "../shell/output-file.ts";
import { documentFile } from "./document-file.ts";
import {
  fromEachProfile,
  requireSavedProfile,
  savedProfileFiles,
  savedProfileInputs,
} from "./saved-profiles.ts";

interface ReportFlags {
  readonly profile?: string;
  readonly output?: string;
  readonly json?: boolean;
}

export async function report(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const inputs: InputFile[] = [];
  const readExported = async (path: string): Promise<Profile> => {
    const input = await inputFile(path);
    inputs.push(input);
    return readProfileFrom(input.read(), input.name);
  };
  const pupils = [
    ...(await savedPupils(paths, flags)),
    ...(await fromEachProfile(paths, readExported, reportOnPupil)),
  ];
  if (pupils.length === 0) {
    const advice =
      paths.length > 0
        ? 'Give files from "reckoner arithmetic profiles export" or from the site.'
        : '"reckoner arithmetic practice --profile NAME" starts one.';
    throw failure({ code: "no-profile", message: `There is no profile to report on. ${advice}` });
  }

  const result = reportOnClass(pupils);
  const { output, json } = flags;
  if (output === undefined || (output === "-" && json))
    return printResult(result, describeReport, flags);

  const saved = await savedProfileInputs();
  await writeOutput(output, await reportFile(output, result), [...inputs, ...saved]);
  if (output !== "-")
    printResult(
      result,
      () => [`Wrote a report on ${plural(pupils.length, "pupil")} to ${output}.`],
      flags,
    );
}

/** The one that is named or, if no files are given either, all of them. */
async function savedPupils(
  paths: readonly string[],
  { profile }: ReportFlags,
): Promise<PupilReport[]> {
  if (profile !== undefined) return [reportOnPupil(await requireSavedProfile(profile))];
  return paths.length > 0
    ? []
    : fromEachProfile(await savedProfileFiles(), readProfile, reportOnPupil);
}

async function reportFile(path: string, result: ClassReport): Promise<Content> {
  const document = documentFile(path, result, { describe: describeReport, html: reportHtml });
  if (document !== undefined) return document;

  const { classTable, tableFormatOf } = await import("@reckoner/arithmetic/internal/tables");
  const format = tableFormatOf(path);
  if (!format.ok) throw usageError("End --output with .csv, .tsv, .xlsx, .html, .txt or .json.");
  return classTable(result, format.value, path !== "-");
}
