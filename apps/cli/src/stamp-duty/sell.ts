import { type Line, layOutColumns } from "@reckoner/io";
import { assessSale, type Sale, type SaleAssessment } from "@reckoner/stamp-duty";
import { formatDate, formatDollars } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, TYPE_NAMES, workingLines } from "./layout.ts";

const COLUMNS = [
  { heading: "Sold from" },
  { heading: "Rate", align: "right" },
  { heading: "SSD", align: "right" },
  { heading: "" },
] as const;

export function sell(flags: FlagsFor<Sale>): void {
  printResult(orBadFlag(assessSale(inputFrom(flags))), describeSale, flags);
}

function describeSale(duty: SaleAssessment): Line[] {
  const { type, bought, price, date } = duty;
  return [
    `${TYPE_NAMES[type]} bought on ${formatDate(bought)}, sold for ${formatDollars(price)} on ${formatDate(date)}`,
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
