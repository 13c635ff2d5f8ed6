import { explain, parseQuestion } from "@reckoner/arithmetic";
import { describeExplanation } from "@reckoner/arithmetic/text";
import { orUsageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";

export function explainSum(
  sum: string,
  flags: { readonly answer?: number; readonly json?: boolean },
): void {
  printResult(explain(orUsageError(parseQuestion(sum)), flags.answer), describeExplanation, flags);
}
