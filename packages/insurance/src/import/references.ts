import { formatDollars, quote } from "@reckoner/values";
import { type Claim, type NewClaim, referenceKey } from "../ledger/claim.ts";
import { claimBatches } from "../ledger/read.ts";
import type { LedgerSource, Survey } from "../ledger/survey.ts";
import type { ClaimRow, ClaimsTable } from "./claims-table.ts";

/** A row and the live claim with its reference, which disagree. */
export interface Conflict {
  readonly claim: Claim;
  readonly row: ClaimRow;
}

export interface Comparison {
  /** Rows with no reference, or with one that the ledger does not have. */
  readonly fresh: readonly ClaimRow[];
  readonly unchanged: number;
  readonly conflicts: readonly Conflict[];
}

export async function compareReferences(
  file: LedgerSource,
  survey: Survey,
  { rows, zeroRows }: ClaimsTable,
): Promise<Comparison> {
  const allRows = [...rows, ...zeroRows];
  if (allRows.every((row) => row.ref === undefined))
    return { fresh: rows, unchanged: 0, conflicts: [] };

  const holders = await claimsByReference(file, survey);
  const fresh: ClaimRow[] = [];
  const conflicts: Conflict[] = [];
  let unchanged = 0;
  for (const row of allRows) {
    const claim = holderOf(row, holders);
    if (claim === undefined) {
      if (row.amount > 0) fresh.push(row);
    } else if (agrees(claim, row)) {
      unchanged += 1;
    } else {
      conflicts.push({ claim, row });
    }
  }
  return { fresh, unchanged, conflicts };
}

/** A reference that is padded with zeros may be in the ledger without them, as a spreadsheet stores it. */
function holderOf(row: ClaimRow, holders: ReadonlyMap<string, Claim>): Claim | undefined {
  if (row.ref === undefined) return undefined;
  const bare = /^0[\d -]+$/.test(row.ref)
    ? holders.get(row.ref.replace(/^[0 -]+|[ -]/g, ""))
    : undefined;
  return holders.get(referenceKey(row.ref)) ?? (bare && agrees(bare, row) ? bare : undefined);
}

async function claimsByReference(file: LedgerSource, survey: Survey): Promise<Map<string, Claim>> {
  const holders = new Map<string, Claim>();
  for await (const batch of claimBatches(file, survey)) {
    for (const claim of batch) {
      if (claim.ref !== undefined && !claim.voided) holders.set(referenceKey(claim.ref), claim);
    }
  }
  return holders;
}

/** Both sides of a conflict, in a sentence. */
export function describeConflict({ claim, row }: Conflict): string {
  const policyDiffers = row.amount > 0 && row.policy !== claim.policy;
  const dateDiffers = row.date !== undefined && row.date !== claim.date;
  function side({ policy, amount, date }: NewClaim): string {
    const onPolicy = policyDiffers ? ` on policy ${policy}` : "";
    const dated = date === undefined ? " without a date" : ` dated ${date}`;
    return `${formatDollars(amount, "always")}${onPolicy}${dateDiffers ? dated : ""}`;
  }
  return `${quote(row.ref ?? "")} is ${side(row)} here, but ${side(claim)} as claim ${claim.number}.`;
}

/** Vehicles and notes are not compared, since people correct and add to them in the ledger. */
function agrees(claim: Claim, row: ClaimRow): boolean {
  const { policy, amount, date = claim.date } = row;
  return policy === claim.policy && amount === claim.amount && date === claim.date;
}
