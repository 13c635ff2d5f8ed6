export type { ClaimsTable } from "./import/claims-table.ts";
export {
  type ImportOptions,
  type ImportOutcome,
  importClaims,
  type Refusal,
} from "./import/import.ts";
export { type Check, checkLedger } from "./ledger/check.ts";
export { parseText } from "./ledger/claim.ts";
export { parsePolicy } from "./ledger/policy.ts";
export { claimBatches } from "./ledger/read.ts";
export { type LedgerSource, type Survey, surveyLedger } from "./ledger/survey.ts";
export { type ClaimField, parseTypedClaim, type TypedClaim } from "./ledger/typed-claim.ts";
export { Grouper } from "./reports/report.ts";
export { parsePeriodEnd, type Selection, Selector } from "./reports/selection.ts";
export { summaryLines, summaryOf } from "./summary.ts";
