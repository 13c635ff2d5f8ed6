import type { Line } from "@reckoner/io";
import { assessLease, type Lease, type LeaseAssessment } from "@reckoner/stamp-duty";
import { formatDate, formatDollars, plural } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, workingLines } from "./layout.ts";

export function lease(flags: FlagsFor<Lease>): void {
  printResult(orBadFlag(assessLease(inputFrom(flags))), describeLease, flags);
}

function describeLease(duty: LeaseAssessment): Line[] {
  return [
    `A lease of ${plural(duty.months, "month")}, signed on ${formatDate(duty.date)}`,
    `Total rent: ${formatDollars(duty.totalRent)}`,
    `Average annual rent: ${formatDollars(duty.averageAnnualRent)}`,
    "",
    answerLine("Stamp duty", duty.duty, duty),
    ...workingLines(duty.working),
    ...closingLines(duty),
  ];
}
