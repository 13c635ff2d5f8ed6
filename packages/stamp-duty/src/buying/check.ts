import { formatCount, formatDate, type IsoDate, type Problem } from "@reckoner/values";
import { choiceProblem } from "../choices.ts";
import type { ProblemCode } from "../problems.ts";
import { includesHome, propertyProblem } from "../property.ts";
import { ABSD_SCHEDULES } from "../rates/absd-schedules.ts";
import { FIRST_DAY, inForce } from "../rates/schedule.ts";
import { optionalDateProblem, signingProblem } from "../signing.ts";
import {
  type Buyer,
  isPerson,
  MAX_BUYERS,
  MAX_OWNED,
  PROFILE_NAMES,
  PROFILES,
  type Profile,
  paysAsCitizen,
  rateDependsOnHomes,
} from "./buyer.ts";
import { HOUSING_KINDS, isPublicHousing, type Purchase, type Terms } from "./purchase.ts";

/** The first reason that a purchase cannot be assessed, if there is one. */
export function purchaseProblem(purchase: Purchase): Problem<ProblemCode> | undefined {
  return propertyProblem(purchase) ?? termsProblem(purchase);
}

export function termsProblem(terms: Terms): Problem<ProblemCode> | undefined {
  return datesProblem(terms) ?? buyersProblem(terms);
}

function datesProblem(terms: Terms): Problem<ProblemCode> | undefined {
  const { date, optionDate, topDate } = terms;
  const malformed =
    signingProblem(terms) ??
    optionalDateProblem("optionDate", optionDate) ??
    optionalDateProblem("topDate", topDate);
  if (malformed || optionDate === undefined || optionDate <= date) return malformed;
  const message = `The option cannot be granted after it is exercised, on ${formatDate(date)}.`;
  return { code: "option-after-purchase", message, field: "optionDate" };
}

function buyersProblem(terms: Terms): Problem<ProblemCode> | undefined {
  const { buyers = [], housing = "private", type = "residential" } = terms;
  const unknown = choiceProblem("housing", housing, HOUSING_KINDS);
  if (unknown) return unknown;
  if (isPublicHousing(terms) && type !== "residential") {
    const message = `An HDB flat or an executive condominium is residential, not ${type}.`;
    return { code: "housing-not-residential", message, field: "housing" };
  }
  if (!includesHome(terms)) return undefined;

  if (buyers.length === 0) {
    const message = "ABSD depends on who buys the home. Give each buyer, such as citizen:0.";
    return { code: "no-buyer", message, field: "buyers" };
  }
  if (buyers.length > MAX_BUYERS) {
    const message = `There can be at most ${MAX_BUYERS} buyers.`;
    return { code: "too-many-buyers", message, field: "buyers" };
  }
  return (
    buyers.map((buyer) => buyerProblem(buyer, terms.date)).find(Boolean) ??
    marriageProblem(terms, buyers) ??
    eligibilityProblem(terms, buyers) ??
    coOwnerProblem(terms, buyers)
  );
}

/** A trust had no rate of its own at first. Every other profile has one on every date. */
export function profileProblem(profile: Profile, date: IsoDate): Problem<ProblemCode> | undefined {
  if (profile !== "trustee" || inForce(ABSD_SCHEDULES, date).trustee !== undefined) {
    return undefined;
  }
  const from = ABSD_SCHEDULES.find((rates) => rates.trustee !== undefined)?.from ?? FIRST_DAY;
  const message = `Before ${formatDate(from)} a trust paid as its beneficial owner did. Give that owner's status instead.`;
  return { code: "trust-too-early", message, field: "buyers" };
}

function buyerProblem(buyer: Buyer, date: IsoDate): Problem<ProblemCode> | undefined {
  const { profile, owned } = buyer;
  const unusable = choiceProblem("buyers", profile, PROFILES) ?? profileProblem(profile, date);
  if (unusable) return unusable;
  if (owned === undefined) {
    return rateDependsOnHomes(buyer)
      ? noCount(`A ${PROFILE_NAMES[profile]}'s rate`, buyer)
      : undefined;
  }
  if (Number.isInteger(owned) && owned >= 0 && owned <= MAX_OWNED) return undefined;
  const message = `Homes owned must be a whole number from 0 to ${formatCount(MAX_OWNED)}.`;
  return { code: "out-of-range", message, field: "buyers" };
}

function marriageProblem(terms: Terms, buyers: readonly Buyer[]): Problem<ProblemCode> | undefined {
  if (!terms.married) return undefined;
  if (terms.singleSenior) {
    const message = "The buyers cannot be both married and single. Choose one.";
    return { code: "married-and-single", message, field: "singleSenior" };
  }
  if (buyers.length !== 2 || !buyers.every(isPerson)) {
    const message =
      "A married couple's reliefs need exactly two buyers: both spouses, and nobody else.";
    return { code: "not-a-couple", message, field: "married" };
  }
  const uncounted = buyers.find((buyer) => buyer.owned === undefined);
  if (uncounted === undefined || !buyers.some(paysAsCitizen) || isPublicHousing(terms)) {
    return undefined;
  }
  return noCount("A couple's relief", uncounted);
}

function eligibilityProblem(
  terms: Terms,
  buyers: readonly Buyer[],
): Problem<ProblemCode> | undefined {
  if (!isPublicHousing(terms)) return undefined;
  const isHdb = terms.housing === "hdb";
  const withCitizen = buyers.every(isPerson) && buyers.some(({ profile }) => profile === "citizen");
  if (withCitizen || (isHdb && buyers.every(({ profile }) => profile === "pr"))) return undefined;
  const message = isHdb
    ? "These buyers cannot buy an HDB flat. It takes people of whom one is a citizen, or all are permanent residents."
    : "These buyers cannot buy a new executive condominium. It takes people of whom one is a citizen.";
  return { code: "not-eligible", message, field: "housing" };
}

function coOwnerProblem(terms: Terms, buyers: readonly Buyer[]): Problem<ProblemCode> | undefined {
  if (!terms.coOwner || buyers.some(({ owned }) => owned !== 0)) return undefined;
  const message = "A co-owner owns at least one home: count this one among those owned.";
  return { code: "co-owner-owns-none", message, field: "coOwner" };
}

function noCount(what: string, { profile }: Buyer): Problem<ProblemCode> {
  const message = `${what} depends on the homes already owned. Give their number, as in ${profile}:0.`;
  return { code: "no-count-of-homes", message, field: "buyers" };
}
