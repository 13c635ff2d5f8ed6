import { type Line, layOutColumns } from "@reckoner/io";
import { assessSale, type Sale, type SaleAssessment } from "@reckoner/stamp-duty";
import { describeSale } from "@reckoner/stamp-duty/text";
import { formatDate, formatDollars } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, workingLines } from "./layout.ts";

const COLUMNS = [
  { heading: "Sold from" },
  { heading: "Rate", align: "right" },
  { heading: "SSD", align: "right" },
  { heading: "" },
] as const;

export function sell(flags: FlagsFor<Sale>): void {
  printResult(orBadFlag(assessSale(inputFrom(flags))), saleLines, flags);
}

function saleLines(duty: SaleAssessment): Line[] {
  return [
    describeSale(duty),
    "",
    answerLine("SSD", duty.ssd, duty),
    ...workingLines(duty.working),
    ...timeline(duty),
    ...closingLines(duty),
  ];
}

function timeline({ steps }: SaleAssessment): Line[] {
  if (steps.length === 1) return [];
  const rows = steps.map(({ from, percent, ssd, isCurrent }) => [
    formatDate(from),
    `${percent}%`,
    formatDollars(ssd),
    isCurrent ? "this sale" : "",
  ]);
  return ["", ...layOutColumns(COLUMNS, rows)];
}
