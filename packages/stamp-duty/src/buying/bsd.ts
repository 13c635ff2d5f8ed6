import { toCents, toDollars } from "@reckoner/values";
import { type Charge, charge } from "../charge.ts";
import type { Valuation } from "../property.ts";
import type { Band, BsdSchedule } from "../rates/bsd-schedules.ts";

/** Buyer's Stamp Duty, band by band. Each part of a mixed property starts its own scale afresh. */
export function bsdCharges(value: Valuation, schedule: BsdSchedule): Charge[] {
  const { residential, nonResidential } = schedule;
  if (nonResidential === undefined) return throughScale(residential, value.whole);

  const isMixed = value.residential > 0 && value.other > 0;
  return [
    ...throughScale(residential, value.residential, isMixed ? "residential part" : undefined),
    ...throughScale(nonResidential, value.other, isMixed ? "non-residential part" : undefined),
  ];
}

function throughScale(scale: readonly Band[], value: number, reason?: string): Charge[] {
  return scale
    .filter((band) => band.over < value)
    .map((band, index) => {
      const top = Math.min(value, scale[index + 1]?.over ?? value);
      return charge(band.percent, toDollars(toCents(top) - toCents(band.over)), reason);
    });
}
