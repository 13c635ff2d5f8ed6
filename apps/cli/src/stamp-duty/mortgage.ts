import type { Line } from "@reckoner/io";
import { assessMortgage, type Mortgage, type MortgageAssessment } from "@reckoner/stamp-duty";
import { describeMortgage } from "@reckoner/stamp-duty/text";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, workingLines } from "./layout.ts";

export function mortgage(flags: FlagsFor<Mortgage>): void {
  printResult(orBadFlag(assessMortgage(inputFrom(flags))), mortgageLines, flags);
}

function mortgageLines(duty: MortgageAssessment): Line[] {
  return [
    describeMortgage(duty),
    "",
    answerLine("Stamp duty", duty.duty, duty),
    ...workingLines(duty.working),
    ...closingLines(duty),
  ];
}
