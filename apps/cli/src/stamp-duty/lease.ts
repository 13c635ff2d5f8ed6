import type { Line } from "@reckoner/io";
import { assessLease, type Lease, type LeaseAssessment } from "@reckoner/stamp-duty";
import { describeLease } from "@reckoner/stamp-duty/text";
import { formatDollars } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, workingLines } from "./layout.ts";

export function lease(flags: FlagsFor<Lease>): void {
  printResult(orBadFlag(assessLease(inputFrom(flags))), leaseLines, flags);
}

function leaseLines(duty: LeaseAssessment): Line[] {
  return [
    describeLease(duty),
    `Total rent: ${formatDollars(duty.totalRent)}`,
    `Average annual rent: ${formatDollars(duty.averageAnnualRent)}`,
    "",
    answerLine("Stamp duty", duty.duty, duty),
    ...workingLines(duty.working),
    ...closingLines(duty),
  ];
}
