export {
  type AskOptions,
  type Line,
  type LockedFile,
  type MemoryFile,
  memoryFile,
  type Script,
  type ScriptedTerminal,
  type Span,
  scriptedTerminal,
  type Terminal,
  type TextFile,
  type Tone,
} from "@reckoner/io";
export type { IsoDate, Problem, Remedy, Result } from "@reckoner/values";
export { claim, type InsuranceOptions, runInsurance, summary } from "./dialogue.ts";
export { type Insurance, type PolicyType, summarise } from "./insurance.ts";
export type { Claim, Details, NewClaim, WrittenClaim } from "./ledger/claim.ts";
export { type Ledger, type LedgerSummary, readLedger, summariseLedger } from "./ledger/read.ts";
export {
  amendClaim,
  type RecordOptions,
  recordClaim,
  type VoidOptions,
  voidClaim,
} from "./ledger/record.ts";
export {
  type Figures,
  type Group,
  type Grouping,
  type Report,
  reportClaims,
} from "./reports/report.ts";
export type { PolicySummary, Summary } from "./summary.ts";
