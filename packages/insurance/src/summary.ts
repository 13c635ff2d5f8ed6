import { type Column, layOutColumns } from "@reckoner/io";
import { formatCents, toDollars } from "@reckoner/values";
import { namePolicies } from "./ledger/policy.ts";
import type { Totals } from "./ledger/tally.ts";

/** One row of a summary. */
export interface PolicySummary {
  readonly policy: string;
  /** In dollars. */
  readonly total: number;
  readonly claims: number;
}

/** What has been claimed on each policy, and on all of them. */
export interface Summary {
  readonly policies: readonly PolicySummary[];
  /** In dollars. */
  readonly total: number;
  readonly claims: number;
}

const COLUMNS: readonly Column[] = [
  { heading: "Policy", align: "centre" },
  { heading: "Total Claimed($)", align: "right" },
  { heading: "Number of Claims", align: "right" },
];

export function summaryOf(totals: Totals): Summary {
  const policies: PolicySummary[] = [];
  let allCents = 0n;
  let allClaims = 0;
  for (const [policy, { cents, claims }] of totals) {
    policies.push({ policy, total: toDollars(cents), claims });
    allCents += cents;
    allClaims += claims;
  }
  return { policies, total: toDollars(allCents), claims: allClaims };
}

export function summaryLines(totals: Totals): string[] {
  // A total ends one column short of its heading.
  const rows = [...totals].map(([policy, { cents, claims }]) => [
    policy,
    `${formatCents(cents)} `,
    String(claims),
  ]);
  const title = `Summary of Policies ${namePolicies([...totals.keys()])}`;
  return [title, ...layOutColumns(COLUMNS, rows), "End Summary"];
}
