import {
  accept,
  formatDollars,
  MAX_DOLLARS,
  type Problem,
  parseMoney,
  parseWholeNumber,
  plainTyping,
  quote,
  refuse,
  toCents,
  toDollars,
} from "@reckoner/values";
import { type Assessment, assessment } from "./assessment.ts";
import { type Charge, charge, dutyOn } from "./charge.ts";
import { type Note, roundingNotes } from "./note.ts";
import type { Checked, ProblemCode } from "./problems.ts";
import { optionalAmountProblem, withoutNoiseIn } from "./property.ts";
import { LEASE_SCHEDULES, type LeaseSchedule } from "./rates/lease-and-mortgage-schedules.ts";
import { cite, inForce } from "./rates/schedule.ts";
import { type Signing, signingProblem } from "./signing.ts";

/** Some months at one rent. */
export interface RentStep {
  /** Dollars a month, with furniture and service charges but not GST. 0 for rent-free months. */
  readonly monthly: number;
  readonly months: number;
}

/** A lease or tenancy agreement. */
export interface Lease extends Signing {
  /** One step for each rent, covering the whole term. */
  readonly rent: readonly RentStep[];
  /** Dollars a month. Duty is charged on this if it is above the average rent. */
  readonly marketRent?: number | undefined;
}

/** The duty on a lease, and all that explains it. Amounts are in dollars. */
export interface LeaseAssessment extends Assessment {
  readonly duty: number;
  readonly months: number;
  /** Over the whole term, at the market rent if that is higher. */
  readonly totalRent: number;
  /** Rounded down to the cent. */
  readonly averageAnnualRent: number;
  readonly working: readonly Charge[];
}

export const MAX_RENT_STEPS = 100;
/** 999 years. */
const MAX_MONTHS = 11_988;

/** The duty on a lease, or the reason that it is impossible. */
export function assessLease(input: Lease): Checked<LeaseAssessment> {
  const lease = { ...withoutNoiseIn(input), rent: input.rent.map(withoutNoiseIn) };
  const problem =
    signingProblem(lease) ??
    rentProblem(lease.rent) ??
    optionalAmountProblem("marketRent", lease.marketRent);
  if (problem) return { ok: false, problem };

  const months = termOf(lease.rent);
  const agreed = lease.rent.reduce((sum, step) => sum + centsOver(step), 0n);
  const market = centsOver({ monthly: lease.marketRent ?? 0, months });
  const isAtMarket = market > agreed;
  const total = isAtMarket ? market : agreed;
  if (total > MAX_DOLLARS * 100) {
    const field = isAtMarket ? "marketRent" : "rent";
    return refuse("too-much-money", "The limit is $100 billion of rent in all.", { field });
  }

  const schedule = inForce(LEASE_SCHEDULES, lease.date);
  const working = [leaseCharge(total, months, schedule)];
  const notes = [...(isAtMarket ? marketRentNotes(lease) : []), ...roundingNotes("Duty", working)];
  return accept({
    duty: dutyOn(working),
    months,
    totalRent: toDollars(total),
    averageAnnualRent: toDollars((total * 12n) / BigInt(months)),
    working,
    ...assessment(lease, [cite("lease", schedule)], notes),
  });
}

/** Reads `3000x24`: a monthly rent, and the months that it lasts. */
export function parseRentStep(text: string): Checked<RentStep> {
  const [rent, term, ...more] = plainTyping(text).split(/[x×*]/i);
  if (rent === undefined || term === undefined || more.length > 0) {
    const message = `${quote(text)} is not a monthly rent and its months. Write it like 3000x24.`;
    return refuse("not-rent-step", message);
  }
  const monthly = parseMonthlyRent(rent);
  if (!monthly.ok) return monthly;
  const months = parseMonths(term);
  return months.ok ? accept({ monthly: monthly.value, months: months.value }) : months;
}

export function parseMonthlyRent(text: string): Checked<number> {
  const rent = parseMoney(text);
  return rent.ok && rent.value < 0
    ? refuse("negative", "Please enter a rent of $0 or more.")
    : rent;
}

export function parseMonths(text: string): Checked<number> {
  return parseWholeNumber(text, { min: 1, max: MAX_MONTHS });
}

function leaseCharge(totalCents: bigint, months: number, schedule: LeaseSchedule): Charge {
  const { percent, exemptAnnualRent, mostYearsCharged } = schedule;
  if (totalCents * 12n <= toCents(exemptAnnualRent) * months) {
    const reason = `an average annual rent of ${formatDollars(exemptAnnualRent)} or less is exempt`;
    return charge(0, toDollars(totalCents), reason);
  }
  const mostMonths = 12 * mostYearsCharged;
  if (months <= mostMonths) return charge(percent, toDollars(totalCents), "the total rent");

  // Dropping a fraction of a cent here cannot change the dollar that the duty is rounded down to.
  const charged = (totalCents * BigInt(mostMonths)) / BigInt(months);
  return charge(percent, toDollars(charged), `${mostYearsCharged} times the average annual rent`);
}

function rentProblem(rent: readonly RentStep[]): Problem<ProblemCode> | undefined {
  const problem = (code: ProblemCode, message: string): Problem<ProblemCode> => ({
    code,
    message,
    field: "rent",
  });
  if (rent.length === 0 || rent.length > MAX_RENT_STEPS) {
    return problem("out-of-range", `A lease has from 1 to ${MAX_RENT_STEPS} steps of rent.`);
  }
  if (rent.some(({ monthly }) => monthly < 0)) {
    return problem("negative", "A rent cannot be below $0.");
  }
  if (rent.some(({ months }) => !Number.isInteger(months) || months < 1)) {
    return problem("out-of-range", "Each rent must last a whole number of months, 1 or more.");
  }
  if (termOf(rent) <= MAX_MONTHS) return undefined;
  return problem("out-of-range", `The term can be at most ${MAX_MONTHS / 12} years.`);
}

function marketRentNotes({ marketRent = 0 }: Lease): Note[] {
  const message = `Duty is charged on the market rent, ${formatDollars(marketRent)} a month, because it is higher.`;
  return [{ code: "market-value", message, field: "marketRent" }];
}

function termOf(rent: readonly RentStep[]): number {
  return rent.reduce((sum, step) => sum + step.months, 0);
}

function centsOver({ monthly, months }: RentStep): bigint {
  return BigInt(toCents(monthly)) * BigInt(months);
}
