import { type Charge, charge, dutyOn } from "../charge.ts";
import { includesHome, valuationOf } from "../property.ts";
import { ABSD_SCHEDULES } from "../rates/absd-schedules.ts";
import { BSD_SCHEDULES } from "../rates/bsd-schedules.ts";
import { applicable } from "../rates/schedule.ts";
import { absdRate } from "./absd.ts";
import { bsdCharges } from "./bsd.ts";
import type { Purchase } from "./purchase.ts";

/** What a buyer pays at stamping, in whole dollars. */
export interface Duties {
  readonly bsd: number;
  readonly absd: number;
  readonly total: number;
  /** The lines that add up to each duty. ABSD has one, or none if nothing is residential. */
  readonly working: { readonly bsd: readonly Charge[]; readonly absd: readonly Charge[] };
}

/** The sums alone, for a purchase that has been checked. */
export function dutiesOf(purchase: Purchase): Duties {
  const value = valuationOf(purchase);
  const working = {
    bsd: bsdCharges(value, applicable(BSD_SCHEDULES, purchase)),
    absd: includesHome(purchase) ? [absdCharge(purchase, value.residential)] : [],
  };
  const bsd = dutyOn(working.bsd);
  const absd = dutyOn(working.absd);
  return { bsd, absd, total: bsd + absd, working };
}

function absdCharge(purchase: Purchase, residentialValue: number): Charge {
  const { percent, reason } = absdRate(purchase, applicable(ABSD_SCHEDULES, purchase));
  return charge(percent, residentialValue, reason);
}
