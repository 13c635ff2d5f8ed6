import {
  accept,
  dateFrom,
  daysInMonth,
  formatCents,
  type IsoDate,
  orThrow,
  parseDate,
  plainTyping,
  toCents,
  toDollars,
} from "@reckoner/values";
import type { Claim } from "../ledger/claim.ts";
import { parsePolicy } from "../ledger/policy.ts";
import { Tally } from "../ledger/tally.ts";
import type { Checked } from "../problems.ts";

/** Which claims are wanted. Both dates are included, and either may be a month or a year. */
export interface Selection {
  readonly policy?: string;
  readonly from?: IsoDate;
  readonly to?: IsoDate;
  /** Words that must all appear somewhere in the claim, in any case. */
  readonly search?: string;
  /** Leave out voided claims. */
  readonly liveOnly?: boolean;
}

/** What a selection came to. */
export interface SelectionTotals {
  /** How many of the selected claims are live. */
  readonly live: number;
  /** Of the live claims, in dollars. */
  readonly total: number;
  /** Claims that fit in every other way, but have no date to hold against `from` or `to`. */
  readonly passedOver: number;
}

/** The claims that fit, in the order given. Throws a `RangeError` for a bad date or policy. */
export function selectClaims(
  claims: readonly Claim[],
  selection: Selection,
): SelectionTotals & { readonly claims: Claim[] } {
  const selector = new Selector(selection);
  return { claims: selector.select(claims), ...selector.totals() };
}

/** Picks out claims, batch by batch. */
export class Selector {
  #passedOver = 0;
  readonly #live = new Tally();
  readonly #selection: Selection;
  readonly #words: readonly string[];

  constructor(selection: Selection) {
    const { policy, from, to } = selection;
    this.#selection = {
      ...selection,
      policy: policy === undefined ? undefined : orThrow(parsePolicy(policy)),
      from: from === undefined ? undefined : orThrow(parsePeriodEnd(from, "first")),
      to: to === undefined ? undefined : orThrow(parsePeriodEnd(to, "last")),
    };
    this.#words = searchable(selection.search ?? "").match(/\S+/g) ?? [];
  }

  select(claims: readonly Claim[]): Claim[] {
    const fitting = claims.filter(
      (claim) => this.#fitsApartFromDate(claim) && this.#fitsDates(claim),
    );
    for (const { voided, amount } of fitting) if (!voided) this.#live.add(toCents(amount));
    return fitting;
  }

  totals(): SelectionTotals {
    const { claims, cents } = this.#live;
    return { live: claims, total: toDollars(cents), passedOver: this.#passedOver };
  }

  #fitsApartFromDate(claim: Claim): boolean {
    const { policy = claim.policy, liveOnly } = this.#selection;
    if (claim.policy !== policy || (liveOnly && claim.voided)) return false;
    if (this.#words.length === 0) return true;
    const text = searchable(wordsOf(claim));
    return this.#words.every((word) => text.includes(word));
  }

  #fitsDates({ date }: Claim): boolean {
    const { from, to } = this.#selection;
    if (date !== undefined) return date >= (from ?? date) && date <= (to ?? date);
    if (from === undefined && to === undefined) return true;
    this.#passedOver += 1;
    return false;
  }
}

/** A day; or a month (`2026-03`) or a year, of which it is then the first or the last day. */
export function parsePeriodEnd(text: string, end: "first" | "last"): Checked<IsoDate> {
  const [, yearText, monthText] = /^(\d{4})(?:-(\d\d?))?$/.exec(plainTyping(text)) ?? [];
  if (yearText === undefined) return parseDate(text);
  const year = Number(yearText);
  const month = Number(monthText ?? (end === "first" ? 1 : 12));
  const date = dateFrom(year, month, end === "first" ? 1 : daysInMonth(year, month));
  return date === undefined ? parseDate(text) : accept(date);
}

function wordsOf({ policy, amount, date, ref, vehicle, note, reason, voided }: Claim): string {
  const figures = formatCents(toCents(amount));
  return [policy, figures, date, ref, vehicle, note, reason, voided ? "voided" : ""].join(" ");
}

/** So that `$1,200` finds 1200.00. */
function searchable(text: string): string {
  return text.toLowerCase().replace(/\$(?=\d)|(?<=\d),(?=\d)/g, "");
}
