export {
  type ImportOptions,
  type ImportOutcome,
  importClaims,
} from "./import/import.ts";
export { blocksOfLines, decodeBlock } from "./ledger/blocks.ts";
export { type Check, checkLedger } from "./ledger/check.ts";
export { parseText } from "./ledger/claim.ts";
export { claimLine } from "./ledger/format-line.ts";
export { parsePolicy } from "./ledger/policy.ts";
export { claimBatches, collectClaims } from "./ledger/read.ts";
export { type LedgerSource, type Survey, surveyLedger } from "./ledger/survey.ts";
export { type ClaimField, parseTypedClaim, type TypedClaim } from "./ledger/typed-claim.ts";
export { type Listing, listingOf, ORDERS, type Order } from "./reports/listing.ts";
export { type Overview, overviewOf } from "./reports/overview.ts";
export { GROUPINGS, Grouper } from "./reports/report.ts";
export { parsePeriodEnd, type Selection, Selector } from "./reports/selection.ts";
export { summaryLines, summaryOf } from "./summary.ts";
