import {
  accept,
  formatCount,
  type IsoDate,
  isIsoDate,
  MAX_DOLLARS,
  orThrow,
  quote,
  refuse,
  toCents,
} from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { parsePolicy } from "./policy.ts";

/** What may be said of a claim beyond its policy and amount. Empty text counts as not said. */
export interface Details {
  readonly date?: IsoDate;
  /** No two live claims may share a reference, whatever the case of its letters. */
  readonly ref?: string;
  readonly vehicle?: string;
  readonly note?: string;
}

/** A claim to record. The policy is stored in upper case, with `_` for each space. */
export interface NewClaim extends Details {
  readonly policy: string;
  /** In dollars: above 0, and a whole number of cents. */
  readonly amount: number;
}

/** A claim as a line of the ledger has it. */
export interface WrittenClaim extends NewClaim {
  /** The line's other `key=value` pairs, if it has any. */
  readonly extra?: Readonly<Record<string, string>>;
}

/** A claim in a ledger. */
export interface Claim extends WrittenClaim {
  /** Counted from 1 in the order of the file. It never changes. */
  readonly number: number;
  readonly voided: boolean;
  /** Why it was voided, if the reversal says. */
  readonly reason?: string;
}

/** What follows the amount on a claim's line, filled in as it is read. */
export type WrittenDetails = {
  -readonly [Key in keyof Details | "extra"]?: WrittenClaim[Key];
};

const LONGEST_TEXT = { ref: 200, vehicle: 200, note: 10_000, reason: 10_000 } as const;

/** Checks the text of a detail. A note or a reason is kept to the letter; the others are trimmed. */
export function parseText(field: keyof typeof LONGEST_TEXT, typed: string): Checked<string> {
  const text = field === "note" || field === "reason" ? typed : typed.trim();
  if (text.length <= LONGEST_TEXT[field]) return accept(text);
  const name = field === "ref" ? "reference" : field;
  const message = `The ${name} is too long. Use at most ${formatCount(LONGEST_TEXT[field])} characters.`;
  return refuse("too-long", message, { field });
}

/** The claim as it is stored. Throws if no ledger could hold it. */
export function tidyClaim(claim: NewClaim): NewClaim {
  const { amount, date } = claim;
  if (toCents(amount) <= 0 || amount > MAX_DOLLARS) {
    throw new RangeError(`A claim must be above $0 and at most $100 billion, not ${amount}.`);
  }
  if (date && !isIsoDate(date)) {
    throw new RangeError(`A date must be written YYYY-MM-DD and exist, not ${quote(`${date}`)}.`);
  }
  const ref = orThrow(parseText("ref", claim.ref ?? ""));
  const vehicle = orThrow(parseText("vehicle", claim.vehicle ?? ""));
  const note = orThrow(parseText("note", claim.note ?? ""));
  return {
    policy: orThrow(parsePolicy(claim.policy)),
    amount,
    ...(date && { date }),
    ...(ref && { ref }),
    ...(vehicle && { vehicle }),
    ...(note && { note }),
  };
}

/** Two references are the same if their keys are. */
export function referenceKey(ref: string): string {
  return ref.trim().toUpperCase();
}
