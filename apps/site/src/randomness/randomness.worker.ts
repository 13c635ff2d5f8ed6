import {
  runExperiment,
  testWholeFile,
  tryEverySpecimen,
} from "@reckoner/randomness/internal/playground";
import type { NumbersFileOptions } from "@reckoner/randomness/internal/tables";
import { bytesOf } from "../kit/files.ts";
import { serve } from "../kit/jobs/serve.ts";

export const jobs = serve({
  experiment: runExperiment,
  gallery: tryEverySpecimen,

  bits: (file: File, report) =>
    testWholeFile({ size: file.size, read: () => bytesOf(file, report) }),

  async numbers({ file, options }: { file: File; options: NumbersFileOptions }, report) {
    const { testNumbersInFile } = await import("@reckoner/randomness/internal/tables");
    return testNumbersInFile(bytesOf(file, report), options);
  },
});
