import { type IsoDate, orThrow } from "@reckoner/values";
import { includesHome, withoutNoiseIn } from "../property.ts";
import { ABSD_SCHEDULES } from "../rates/absd-schedules.ts";
import { BSD_SCHEDULES } from "../rates/bsd-schedules.ts";
import { FIRST_DAY } from "../rates/schedule.ts";
import { assessPurchase, type PurchaseAssessment } from "./assess.ts";
import { withOneHomeFewer } from "./buyer.ts";
import { purchaseProblem } from "./check.ts";
import { type Duties, dutiesOf } from "./duties.ts";
import type { Purchase } from "./purchase.ts";

/** A stretch of time in which the rates stood still. */
export interface Period {
  readonly from: IsoDate;
  /** What changed on its first day. The first period has none. */
  readonly change: string | undefined;
  /** Whether the purchase pays its rates: those of its date, or those that an earlier option keeps. */
  readonly isCurrent: boolean;
  /** What the purchase would have paid. A trust had no rate of its own in the early periods. */
  readonly duties: Duties | undefined;
}

/** Someone moving home can sell the old one before or after buying the new. */
export interface MoveComparison {
  readonly sellFirst: PurchaseAssessment;
  readonly buyFirst: PurchaseAssessment;
  /** How much more is due at stamping when buying first. */
  readonly extraCash: number;
  /** How much of that is not refunded, at best. */
  readonly extraCost: number;
}

/** The same purchase under every schedule, oldest first. Throws a `RangeError` if it is impossible. */
export function acrossSchedules(purchase: Purchase): Period[] {
  const changes = [...BSD_SCHEDULES, ...(includesHome(purchase) ? ABSD_SCHEDULES : [])];
  const starts = [...new Set([FIRST_DAY, ...changes.map(({ from }) => from)])]
    .filter((from) => from >= FIRST_DAY)
    .sort();
  const { schedules } = orThrow(assessPurchase(purchase));
  const current =
    starts.findLast((start) => schedules.some(({ from }) => from >= start)) ?? FIRST_DAY;

  return starts.map((from) => {
    const then = {
      ...withoutNoiseIn(purchase),
      date: from,
      optionDate: undefined,
      receivedDate: undefined,
    };
    return {
      from,
      change: changes.find((schedule) => schedule.from === from)?.change,
      isCurrent: from === current,
      duties: purchaseProblem(then) ? undefined : dutiesOf(then),
    };
  });
}

/** Nothing, unless selling a home first would lower the duty. Each owner is taken to sell one. It throws as `acrossSchedules` does. */
export function compareMove(purchase: Purchase): MoveComparison | undefined {
  const buyFirst = orThrow(assessPurchase(purchase));
  if (purchase.coOwner) return undefined;
  const sellFirst = assessPurchase({ ...purchase, buyers: purchase.buyers?.map(withOneHomeFewer) });
  if (!sellFirst.ok) return undefined;

  const extraCash = buyFirst.total - sellFirst.value.total;
  const extraCost = extraCash - buyFirst.refundable + sellFirst.value.refundable;
  if (extraCash === 0) return undefined;
  return { sellFirst: sellFirst.value, buyFirst: buyFirst, extraCash, extraCost };
}
