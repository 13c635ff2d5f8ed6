export {
  type AskOptions,
  type Line,
  type Script,
  type ScriptedTerminal,
  type Span,
  scriptedTerminal,
  type Terminal,
  type Tone,
} from "@reckoner/io";
export type { IsoDate, Problem, Remedy, Result } from "@reckoner/values";
export type { Assessment } from "./assessment.ts";
export {
  assessPurchase,
  calculateAbsd,
  calculateBsd,
  type PurchaseAssessment,
} from "./buying/assess.ts";
export type { Buyer, Profile } from "./buying/buyer.ts";
export type { Duties } from "./buying/duties.ts";
export { type Budget, type BudgetAssessment, findMaxPrice } from "./buying/max-price.ts";
export type { Housing, Purchase } from "./buying/purchase.ts";
export type { Refund } from "./buying/refund.ts";
export type { Charge } from "./charge.ts";
export { runStampDuty } from "./dialogue.ts";
export { assessLease, type Lease, type LeaseAssessment, type RentStep } from "./lease.ts";
export { assessMortgage, type Mortgage, type MortgageAssessment } from "./mortgage.ts";
export type { Note } from "./note.ts";
export type { Property, PropertyType } from "./property.ts";
export type { Citation } from "./rates/schedule.ts";
export { assessSale, type Sale, type SaleAssessment, type SaleStep } from "./sale.ts";
export type { Signing } from "./signing.ts";
