import {
  type Profile,
  type PupilReport,
  readProfile,
  readProfileFrom,
  reportOnClass,
  reportOnPupil,
} from "@reckoner/arithmetic";
import { describeReport } from "@reckoner/arithmetic/text";
import type { InputFile } from "@reckoner/io-node";
import { failure, plural } from "@reckoner/values";
import { openInput } from "../shell/input-file.ts";
import { printResult } from "../shell/output.ts";
import { fromEachProfile, requireSavedProfile, savedProfileFiles } from "./saved-profiles.ts";

interface ReportFlags {
  readonly profile?: string;
  readonly output?: string;
  readonly json?: boolean;
}

export async function report(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const inputs: InputFile[] = [];
  const readExported = async (path: string): Promise<Profile> => {
    const input = await openInput(path);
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

  const { writeReport } = await import("./report-file.ts");
  await writeReport(output, result, inputs);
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
