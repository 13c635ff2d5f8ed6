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
export type { IsoDate, Problem, Result } from "@reckoner/values";
export {
  assessPurchase,
  calculateAbsd,
  calculateBsd,
  type PurchaseAssessment,
} from "./buying/assess.ts";
export type { Buyer, Profile } from "./buying/buyer.ts";
export type { Duties } from "./buying/duties.ts";
export type { Housing, Purchase } from "./buying/purchase.ts";
export type { Refund } from "./buying/refund.ts";
export type { Charge } from "./charge.ts";
export { runStampDuty } from "./dialogue.ts";
export type { Note } from "./note.ts";
export type { Property, PropertyType } from "./property.ts";
export type { Citation } from "./rates/schedule.ts";
export type { Signing } from "./signing.ts";
