import {
  amendClaim,
  type Claim,
  type NewClaim,
  parseClaimFields,
  parseReason,
  type RecordOptions,
  type Result,
  recordClaim,
  type TypedClaim,
  type VoidOptions,
  voidClaim,
} from "@reckoner/insurance";
import { type Line, toned } from "@reckoner/io";
import { workIsStored } from "@reckoner/io-node/text";
import { formatDate, formatDollars, quote } from "@reckoner/values";
import { orFail, orUsageError, usageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { type LedgerFlags, ledgerToWrite, warnAbout } from "./ledger-file.ts";

interface WritingFlags extends LedgerFlags, TypedClaim {
  readonly newPolicy?: boolean;
  readonly reason?: string;
}

export async function add(typed: TypedClaim, flags: WritingFlags): Promise<void> {
  const { policy = "", amount = 0, ...details } = fieldsOf(flags, typed);
  const claim = await recordClaim(
    ledgerToWrite(flags),
    { policy, amount, ...details },
    optionsOf(flags),
  );
  printResult(stored(claim), (added) => [confirm(`Recorded claim ${added.number}`, added)], flags);
}

export async function voidOne(number: number, flags: WritingFlags): Promise<void> {
  const claim = stored(await voidClaim(ledgerToWrite(flags), number, optionsOf(flags)));
  printResult(claim, () => [confirm(`Voided claim ${number}`, claim)], flags);
}

export async function amend(number: number, flags: WritingFlags): Promise<void> {
  const changes = fieldsOf(flags);
  if (Object.keys(changes).length === 0) {
    throw usageError("Say what to change: --amount, --policy, --date, --ref, --vehicle or --note.");
  }
  const claim = stored(await amendClaim(ledgerToWrite(flags), number, changes, optionsOf(flags)));
  const done = `Voided claim ${number} and recorded claim ${claim.number}`;
  printResult({ ...claim, amends: number }, () => [confirm(done, claim)], flags);
}

function fieldsOf(flags: TypedClaim, operands: TypedClaim = {}): Partial<NewClaim> {
  const { fields, problems } = parseClaimFields({ ...flags, ...operands });
  if (problems[0] === undefined) return fields;
  const { field, message } = problems[0];
  throw usageError(message, field === undefined || field in operands ? undefined : `--${field}`);
}

function optionsOf(flags: WritingFlags): RecordOptions & VoidOptions {
  const reason = orUsageError(parseReason(flags.reason ?? ""), "--reason");
  return { reason, newPolicy: flags.newPolicy, onProblem: warnAbout(flags.file) };
}

function stored(result: Result<Claim>): Claim {
  if (result.ok) workIsStored();
  return orFail(result);
}

function confirm(done: string, { policy, amount, date, ref, vehicle, note }: Claim): Line {
  const details = [date && formatDate(date), ref, vehicle, note && quote(note)].filter(Boolean);
  const claim = `${formatDollars(amount, "always")} on policy ${policy}`;
  return [toned("good", done), `: ${[claim, ...details].join(", ")}`];
}
