import type { Assumption, Problem } from "@reckoner/values";
import type { NewClaim } from "../ledger/claim.ts";

export interface ClaimRow extends NewClaim {
  /** In the table's file, counted from 1. */
  readonly line: number;
}

/** An insurer's table, read but not yet held against a ledger. */
export interface ClaimsTable {
  readonly rows: readonly ClaimRow[];
  /** Rows of 0. They are no claims, though one may be news about a claim. */
  readonly zeroRows: readonly ClaimRow[];
  /** How many rows cannot be claims. */
  readonly invalid: number;
  /** Why not, for the first 1,000 of them. */
  readonly problems: readonly Problem[];
  /** Of the rows that have no reference. */
  readonly fingerprint: string;
  readonly assumptions: readonly Assumption[];
}
