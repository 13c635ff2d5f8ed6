export { claimLine } from "./ledger/format-line.ts";
export { type Listing, listingOf, ORDERS, type Order } from "./reports/listing.ts";
export { type Overview, readOverview } from "./reports/overview.ts";
export { GROUPINGS } from "./reports/report.ts";
