import { type Line, toned } from "@reckoner/io";
import {
  assessPurchase,
  type Budget,
  type BudgetAssessment,
  findMaxPrice,
  type Note,
  type Purchase,
  type PurchaseAssessment,
} from "@reckoner/stamp-duty";
import { flagFor } from "@reckoner/stamp-duty/internal";
import { formatDate, formatDollars } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { answerLine, closingLines, section, TYPE_NAMES, workingLines } from "./layout.ts";

export function buy(flags: FlagsFor<Purchase>): void {
  printResult(orBadFlag(assessPurchase(inputFrom(flags))), describePurchase, flags);
}

export function maxPrice(flags: FlagsFor<Budget>): void {
  printResult(orBadFlag(findMaxPrice(inputFrom(flags))), describeBudget, flags);
}

function describePurchase(duty: PurchaseAssessment): Line[] {
  const { type, price, date } = duty;
  const what = `${TYPE_NAMES[type]} bought for ${formatDollars(price)} on ${formatDate(date)}`;
  return [what, "", ...dutyLines(duty)];
}

function describeBudget(duty: BudgetAssessment): Line[] {
  const { price, total, budget, leftOver } = duty;
  const left = leftOver === 0 ? "all" : `${formatDollars(leftOver)} short`;
  return [
    toned("strong", `Highest price: ${formatDollars(price)}`),
    `With its duties that is ${formatDollars(price + total)}, ${left} of the ${formatDollars(budget)} budget.`,
    "",
    ...dutyLines(duty),
  ];
}

function dutyLines(duty: PurchaseAssessment): Line[] {
  const { working, refundable, refund, hints } = duty;
  return [
    `BSD: ${formatDollars(duty.bsd)}`,
    ...workingLines(working.bsd),
    `ABSD: ${formatDollars(duty.absd)}${working.absd.length === 0 ? " (only homes pay it)" : ""}`,
    ...workingLines(working.absd),
    answerLine("Total stamp duty", duty.total, duty),
    ...section(
      `Refundable later: up to ${formatDollars(refundable)}, if`,
      refund?.conditions ?? [],
    ),
    ...section("Reliefs that might apply:", hints.map(withItsFlag)),
    ...closingLines(duty),
  ];
}

function withItsFlag({ code, message, field = "" }: Note): string {
  return `${message} See ${flagFor(field)}${code === "free-trade" ? " fta" : ""}.`;
}
