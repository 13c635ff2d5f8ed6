import { type Charge, charge, dutyOn } from "../charge.ts";
import { includesHome, type Valuation, valuationOf } from "../property.ts";
import { ABSD_SCHEDULES } from "../rates/absd-schedules.ts";
import { type Band, BSD_SCHEDULES, type BsdSchedule } from "../rates/bsd-schedules.ts";
import { applicable } from "../rates/schedule.ts";
import { type AbsdRate, absdRate } from "./absd.ts";
import type { Purchase, Terms } from "./purchase.ts";

/** What a buyer pays at stamping, in whole dollars. */
export interface Duties {
  readonly bsd: number;
  readonly absd: number;
  readonly total: number;
  /** The lines that add up to each duty. ABSD has one, or none if nothing is residential. */
  readonly working: { readonly bsd: readonly Charge[]; readonly absd: readonly Charge[] };
}

/** The rates that the terms of a purchase decide, whatever its price. */
export interface Tariff {
  readonly bsd: BsdSchedule;
  /** There is none if nothing is residential. */
  readonly absd: AbsdRate | undefined;
}

/** The sums alone, for a purchase that has been checked. */
export function dutiesOf(purchase: Purchase): Duties {
  return dutiesAt(tariffOf(purchase), valuationOf(purchase));
}

export function tariffOf(terms: Terms): Tariff {
  return {
    bsd: applicable(BSD_SCHEDULES, terms),
    absd: includesHome(terms) ? absdRate(terms, applicable(ABSD_SCHEDULES, terms)) : undefined,
  };
}

export function dutiesAt(tariff: Tariff, value: Valuation): Duties {
  const working = {
    bsd: bsdCharges(value, tariff.bsd),
    absd: tariff.absd ? [charge(tariff.absd.percent, value.residential, tariff.absd.reason)] : [],
  };
  const bsd = dutyOn(working.bsd);
  const absd = dutyOn(working.absd);
  return { bsd, absd, total: bsd + absd, working };
}

/** Buyer's Stamp Duty, band by band. Each part of a mixed property starts its own scale afresh. */
function bsdCharges(value: Valuation, schedule: BsdSchedule): Charge[] {
  const { residential, nonResidential } = schedule;
  if (nonResidential === undefined || value.other === 0)
    return throughScale(residential, value.whole);
  if (value.residential === 0) return throughScale(nonResidential, value.whole);
  return [
    ...throughScale(residential, value.residential, "residential part"),
    ...throughScale(nonResidential, value.other, "non-residential part"),
  ];
}

function throughScale(scale: readonly Band[], value: number, reason?: string): Charge[] {
  const charges: Charge[] = [];
  for (const { over, percent } of scale) {
    if (value <= over) break;
    const top = Math.min(value, scale[charges.length + 1]?.over ?? value);
    charges.push(charge(percent, Math.round((top - over) * 100) / 100, reason));
  }
  return charges;
}
