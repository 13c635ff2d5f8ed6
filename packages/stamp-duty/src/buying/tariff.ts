import { accept, formatDate, MAX_DOLLARS, type Result, toCents } from "@reckoner/values";
import { includesHome, type Valuation } from "../property.ts";
import { type Band, BSD_SCHEDULES, type BsdSchedule } from "../rates/bsd-schedules.ts";
import { applicable } from "../rates/schedule.ts";
import { assessPurchase, type PurchaseAssessment } from "./assess.ts";
import type { Buyer } from "./buyer.ts";
import type { Terms } from "./purchase.ts";

/** All that the terms of a purchase decide, worked out once for any number of prices. */
export interface Tariff {
  readonly schedule: BsdSchedule;
  /** Not known for a home with no buyer. */
  readonly absdPercent: number | undefined;
  /** What holds at every price, in one line. */
  readonly note: string;
}

const NOTES_AT_EVERY_PRICE = ["earlier-rates", "no-relief", "unconfirmed", "must-sell"];

/** Stands in when no buyer is known: BSD is the same for all, and this one may buy any housing. */
const ANY_BUYER: Buyer = { profile: "citizen", owned: 0 };

export function tariffOf(terms: Terms): Result<Tariff> {
  const isKnown = !includesHome(terms) || (terms.buyers ?? []).length > 0;
  const standIn = { buyers: [ANY_BUYER], married: false, singleSenior: false, coOwner: false };
  const trial = assessPurchase({
    ...terms,
    ...(isKnown ? {} : standIn),
    price: MAX_DOLLARS,
    marketValue: undefined,
    residentialValue: terms.type === "mixed" ? MAX_DOLLARS / 2 : undefined,
  });
  if (!trial.ok) return trial;

  return accept({
    schedule: applicable(BSD_SCHEDULES, terms),
    absdPercent: isKnown ? (trial.value.working.absd[0]?.percent ?? 0) : undefined,
    note: noteOn(trial.value),
  });
}

// These two are `dutiesOf` without its working, and some fifty times quicker. Their rates are whole
// percentages, so cents times rate stays below 2^53 and needs no bigint.

export function quickBsd({ schedule }: Tariff, value: Valuation): number {
  const { residential, nonResidential } = schedule;
  if (nonResidential === undefined) return roundDuty(overScale(residential, value.whole));
  return roundDuty(
    overScale(residential, value.residential) + overScale(nonResidential, value.other),
  );
}

export function quickAbsd({ absdPercent }: Tariff, value: Valuation): number | undefined {
  if (absdPercent === undefined) return undefined;
  return roundDuty(toCents(value.residential) * absdPercent);
}

/** In hundredths of a cent. Each band adds its rise in rate to everything above its start. */
function overScale(scale: readonly Band[], dollars: number): number {
  const cents = toCents(dollars);
  let sum = 0;
  let percentBelow = 0;
  for (const { over, percent } of scale) {
    if (dollars <= over) break;
    sum += (cents - over * 100) * (percent - percentBelow);
    percentBelow = percent;
  }
  return sum;
}

function roundDuty(hundredthsOfCents: number): number {
  return hundredthsOfCents === 0 ? 0 : Math.max(1, Math.floor(hundredthsOfCents / 10_000));
}

function noteOn({ notes, refund }: PurchaseAssessment): string {
  const messages = notes
    .filter(({ code }) => NOTES_AT_EVERY_PRICE.includes(code))
    .map(({ message }) => message);
  if (refund?.sellBy) {
    const sellBy = formatDate(refund.sellBy);
    messages.push(`The ABSD may be refunded, on conditions that include a sale by ${sellBy}.`);
  } else if (refund) {
    messages.push(`A ${refund.relief} may have ABSD refunded, on conditions.`);
  }
  return messages.join(" ");
}
