import { compareNames, toCents, toDollars } from "@reckoner/values";
import type { Claim } from "../ledger/claim.ts";
import { Tally } from "../ledger/tally.ts";

/** What a report groups claims by. */
export type Grouping = "policy" | "month" | "year" | "vehicle";

export const GROUPINGS: readonly Grouping[] = ["policy", "month", "year", "vehicle"];

/** Amounts are in dollars. The mean and the median are to the nearest cent, halves up. */
export interface Figures {
  readonly claims: number;
  readonly total: number;
  readonly mean: number;
  readonly median: number;
  readonly largest: number;
}

/** One row of a report. */
export interface Group extends Figures {
  /** Such as `"A"`, `"2026-03"`, `"2026"` or `"SBA1234A"`; or `"(no date)"` or `"(no vehicle)"`. */
  readonly group: string;
}

/** What `reportClaims` gives. */
export interface Report {
  /** Those with live claims, in order of name. Claims without a date or a vehicle come last. */
  readonly groups: readonly Group[];
  /** All of the groups together. */
  readonly overall: Figures;
}

export const NO_DATE = "(no date)";
const NO_VEHICLE = "(no vehicle)";

/** The figures of the live claims, group by group. */
export function reportClaims(claims: Iterable<Claim>, by: Grouping = "policy"): Report {
  const grouper = new Grouper(by);
  grouper.add(claims);
  return grouper.report();
}

/** Builds a report batch by batch. It holds only the amounts, which a median needs. */
export class Grouper {
  readonly #by: Grouping;
  readonly #cents = new Map<string, number[]>();

  constructor(by: Grouping) {
    if (!GROUPINGS.includes(by)) {
      throw new RangeError(`Claims are grouped by ${GROUPINGS.join(", ")}, not by ${by}.`);
    }
    this.#by = by;
  }

  add(claims: Iterable<Claim>): void {
    for (const claim of claims) {
      if (claim.voided) continue;
      const group = groupOf(claim, this.#by);
      if (!this.#cents.has(group)) this.#cents.set(group, []);
      this.#cents.get(group)?.push(toCents(claim.amount));
    }
  }

  report(): Report {
    const isRemainder = (name: string): number => Number(name === NO_DATE || name === NO_VEHICLE);
    const names = [...this.#cents.keys()].sort(
      (a, b) => isRemainder(a) - isRemainder(b) || compareNames(a, b),
    );
    return {
      groups: names.map((group) => ({ group, ...figuresOf([this.#cents.get(group) ?? []]) })),
      overall: figuresOf([...this.#cents.values()]),
    };
  }
}

function groupOf({ policy, date, vehicle }: Claim, by: Grouping): string {
  if (by === "policy") return policy;
  // A plate is the same plate however it was spaced.
  if (by === "vehicle") return vehicle?.toUpperCase().replace(/\s/g, "") || NO_VEHICLE;
  return date?.slice(0, by === "year" ? "2026".length : "2026-03".length) ?? NO_DATE;
}

function figuresOf(lists: readonly (readonly number[])[]): Figures {
  const sorted = new Float64Array(lists.reduce((count, list) => count + list.length, 0));
  const tally = new Tally();
  for (const list of lists) {
    sorted.set(list, tally.claims);
    for (const cents of list) tally.add(cents);
  }
  sorted.sort();

  const { claims, cents } = tally;
  const lowMiddle = sorted[Math.ceil(claims / 2) - 1] ?? 0;
  const highMiddle = sorted[Math.floor(claims / 2)] ?? 0;
  return {
    claims,
    total: toDollars(cents),
    mean: claims === 0 ? 0 : toDollars((2n * cents + BigInt(claims)) / BigInt(2 * claims)),
    median: toDollars(Math.ceil((lowMiddle + highMiddle) / 2)),
    largest: toDollars(sorted.at(-1) ?? 0),
  };
}
