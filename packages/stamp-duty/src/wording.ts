import { formatDate, formatDollars, listOf, plural } from "@reckoner/values";
import type { Assessment } from "./assessment.ts";
import type { PurchaseAssessment } from "./buying/assess.ts";
import type { BudgetAssessment } from "./buying/max-price.ts";
import type { LeaseAssessment } from "./lease.ts";
import type { MortgageAssessment } from "./mortgage.ts";
import type { PropertyType } from "./property.ts";
import type { SaleAssessment } from "./sale.ts";

// What each result is about, in the words that the command and the page share.

const SUBJECTS: Readonly<Record<PropertyType, string>> = {
  residential: "A home",
  "non-residential": "Non-residential property",
  industrial: "Industrial property",
  mixed: "Mixed-use property",
};

export function describePurchase({ type, price, date }: PurchaseAssessment): string {
  return `${SUBJECTS[type]} bought for ${formatDollars(price)} on ${formatDate(date)}`;
}

export function describeBudget({ price, total, budget, leftOver }: BudgetAssessment): string {
  const share = leftOver === 0 ? "all" : `${formatDollars(leftOver)} short`;
  return `With its duties that is ${formatDollars(price + total)}, ${share} of the ${formatDollars(budget)} budget`;
}

export function describeSale({ type, bought, price, date }: SaleAssessment): string {
  return `${SUBJECTS[type]} bought on ${formatDate(bought)}, sold for ${formatDollars(price)} on ${formatDate(date)}`;
}

export function describeLease({ months, date }: LeaseAssessment): string {
  return `A lease of ${plural(months, "month")}, signed on ${formatDate(date)}`;
}

export function describeMortgage({ loan, date }: MortgageAssessment): string {
  return `A mortgage of ${formatDollars(loan)}, signed on ${formatDate(date)}`;
}

/** Empty if no schedule applied. */
export function describeSchedules({ schedules }: Assessment): string {
  const names = schedules.map(
    ({ duty, from }) =>
      `${duty} ${duty === "SSD" ? "on purchases from" : "from"} ${formatDate(from)}`,
  );
  return names.length === 0 ? "" : `Rates: ${listOf(names)}.`;
}
