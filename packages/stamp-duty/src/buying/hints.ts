import { formatDate, formatDollars } from "@reckoner/values";
import type { Note } from "../note.ts";
import { ABSD_SCHEDULES } from "../rates/absd-schedules.ts";
import { BSD_SCHEDULES } from "../rates/bsd-schedules.ts";
import { FIRST_DAY, inForce, isInTransition } from "../rates/schedule.ts";
import { isPerson } from "./buyer.ts";
import { type Duties, dutiesOf } from "./duties.ts";
import { countedBuyers, eachOwnsAtMost, isPublicHousing, type Purchase } from "./purchase.ts";
import { whyNotAsCouple, whyNotAsSeniors } from "./refund.ts";

/** Reliefs that were not asked for, and that nothing in the purchase rules out. */
export function purchaseHints(purchase: Purchase, duties: Duties): Note[] {
  const mayLowerAbsd = duties.absd > 0 && !isPublicHousing(purchase);
  const reliefs = [coupleHint, seniorHint, freeTradeHint, publicHousingHint];
  const hints = mayLowerAbsd ? reliefs.map((hint) => hint(purchase)) : [];
  return [optionHint(purchase, duties), ...hints].filter((hint) => hint !== undefined);
}

function optionHint(purchase: Purchase, { total }: Duties): Note | undefined {
  const { date, optionDate } = purchase;
  const changes = [inForce(BSD_SCHEDULES, date), inForce(ABSD_SCHEDULES, date)];
  const change = changes.find((schedule) => isInTransition(schedule, date));
  if (change === undefined || optionDate !== undefined) return undefined;

  const saving = total - dutiesOf({ ...purchase, optionDate: FIRST_DAY }).total;
  if (saving <= 0) return undefined;
  const message = `An option granted before ${formatDate(change.from)} keeps the earlier rates, which saves ${formatDollars(saving)}.`;
  return { code: "earlier-option", message, field: "optionDate" };
}

function coupleHint(purchase: Purchase): Note | undefined {
  const buyers = countedBuyers(purchase);
  const couldBeCouple = buyers.length <= 2 && buyers.every(isPerson) && !purchase.singleSenior;
  if (purchase.married || !couldBeCouple || whyNotAsCouple(buyers)) return undefined;
  const message = eachOwnsAtMost(0, buyers)
    ? "A married couple who own no home pay no ABSD, if one of them is a citizen."
    : "A married couple who buy together and then sell their old home can have the ABSD refunded.";
  return { code: "married", message, field: "married" };
}

function seniorHint(purchase: Purchase): Note | undefined {
  const ruledOut = whyNotAsSeniors(countedBuyers(purchase), purchase.date);
  if (purchase.married || purchase.singleSenior || ruledOut) return undefined;
  const message =
    "A single citizen of 55 or more who moves to a cheaper home can have the ABSD refunded.";
  return { code: "single-senior", message, field: "singleSenior" };
}

function freeTradeHint({ buyers = [] }: Purchase): Note | undefined {
  if (!buyers.some(({ profile }) => profile === "foreigner" || profile === "pr")) return undefined;
  const message =
    "Nationals of the United States, and nationals or permanent residents of Iceland, Liechtenstein, Norway or Switzerland, pay as citizens.";
  return { code: "free-trade", message, field: "buyers" };
}

function publicHousingHint({ buyers = [], housing, type }: Purchase): Note | undefined {
  const withCitizen = buyers.every(isPerson) && buyers.some(({ profile }) => profile === "citizen");
  if (housing !== undefined || type === "mixed" || !withCitizen) return undefined;
  const message = "With a citizen buyer, an HDB flat or a new executive condominium has no ABSD.";
  return { code: "public-housing", message, field: "housing" };
}
