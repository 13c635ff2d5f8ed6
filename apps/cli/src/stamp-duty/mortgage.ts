import type { Line } from "@reckoner/io";
import { assessMortgage, type Mortgage, type MortgageAssessment } from "@reckoner/stamp-duty";
import { formatDate, formatDollars } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, workingLines } from "./layout.ts";

export function mortgage(flags: FlagsFor<Mortgage>): void {
  printResult(orBadFlag(assessMortgage(inputFrom(flags))), describeMortgage, flags);
}

function describeMortgage(duty: MortgageAssessment): Line[] {
  return [
    `A mortgage of ${formatDollars(duty.loan)}, signed on ${formatDate(duty.date)}`,
    "",
    answerLine("Stamp duty", duty.duty, duty),
    ...workingLines(duty.working),
    ...closingLines(duty),
  ];
}
