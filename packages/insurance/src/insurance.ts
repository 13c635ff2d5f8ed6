import { toCents } from "@reckoner/values";
import { Tally, type Totals } from "./ledger/tally.ts";
import { type Summary, summaryOf } from "./summary.ts";

/** The policy types of the menu. Every ledger has them, and may have others. */
export type PolicyType = "A" | "B" | "C";

export const POLICY_TYPES: readonly PolicyType[] = ["A", "B", "C"];

/** The menu's dictionary, from policy type to its claim amounts in dollars. */
export type Insurance = Record<PolicyType, number[]>;

export function isPolicyType(name: string): name is PolicyType {
  return POLICY_TYPES.some((type) => type === name);
}

/** The figures that the menu's summary shows. They are added in cents, so 0.1 and 0.2 make 0.3. */
export function summarise(insurance: Insurance): Summary {
  return summaryOf(totalsOf(insurance));
}

export function totalsOf(insurance: Insurance): Totals {
  const totals = new Map<string, Tally>();
  for (const policy of POLICY_TYPES) {
    const tally = new Tally();
    for (const amount of insurance[policy]) tally.add(toCents(amount));
    totals.set(policy, tally);
  }
  return totals;
}
