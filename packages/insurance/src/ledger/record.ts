import type { TextFile } from "@reckoner/io";
import { accept, orThrow, type Problem, quote, refuse, requireWholeNumber } from "@reckoner/values";
import type { Checked, ProblemCode } from "../problems.ts";
import { type Claim, type NewClaim, parseText, referenceKey, tidyClaim } from "./claim.ts";
import { claimLine, reversalLine } from "./format-line.ts";
import { namePolicies } from "./policy.ts";
import { findClaim } from "./read.ts";
import { type Survey, surveyToWrite } from "./survey.ts";

/** For `recordClaim` and `amendClaim`. */
export interface RecordOptions {
  /** Allow a policy that is not A, B, C or in the ledger. Without this it is taken for a typo. */
  readonly newPolicy?: boolean;
  /** Hears of lines in the ledger that cannot be read. They do not stop the write. */
  readonly onProblem?: (problem: Problem<ProblemCode>) => void;
}

/** For `voidClaim` and `amendClaim`. */
export interface VoidOptions {
  /** Kept on the reversal. */
  readonly reason?: string;
  /** Hears of lines in the ledger that cannot be read. They do not stop the write. */
  readonly onProblem?: (problem: Problem<ProblemCode>) => void;
}

/**
 * Adds a claim, and resolves to it with its number once it is stored. It is refused as
 * `"unknown-policy"` or `"reference-in-use"`, and rejects if the file cannot be written.
 */
export async function recordClaim(
  file: TextFile,
  newClaim: NewClaim,
  options: RecordOptions = {},
): Promise<Checked<Claim>> {
  const claim = tidyClaim(newClaim);
  return file.exclusive(async (locked) => {
    const survey = await surveyToWrite(file, options.onProblem);
    const number = await admit(file, survey, claim, options);
    if (!number.ok) return number;

    await locked.append([claimLine(claim)]);
    return accept({ number: number.value, ...claim, voided: false });
  });
}

/**
 * Adds the reversal that takes a claim out of the totals and frees its reference. It is refused as
 * `"no-such-claim"` or `"already-voided"`.
 */
export async function voidClaim(
  file: TextFile,
  number: number,
  options: VoidOptions = {},
): Promise<Checked<Claim>> {
  const reason = orThrow(parseText("reason", options.reason ?? ""));
  return file.exclusive(async (locked) => {
    const claim = await liveClaim(file, await surveyToWrite(file, options.onProblem), number);
    if (!claim.ok) return claim;

    await locked.append([reversalLine(claim.value, reason)]);
    return accept({ ...claim.value, voided: true, ...(reason && { reason }) });
  });
}

/**
 * Voids a claim and records it anew with the changes, both or neither, and resolves to the new
 * claim. Empty text removes a detail. It is refused as either step would be, or as `"no-change"`.
 */
export async function amendClaim(
  file: TextFile,
  number: number,
  changes: Partial<NewClaim>,
  options: RecordOptions & VoidOptions = {},
): Promise<Checked<Claim>> {
  const reason = orThrow(parseText("reason", options.reason || "amended"));
  return file.exclusive(async (locked) => {
    const survey = await surveyToWrite(file, options.onProblem);
    const old = await liveClaim(file, survey, number);
    if (!old.ok) return old;

    const claim = withChanges(old.value, changes);
    if (claimLine(claim) === claimLine(old.value)) {
      return refuse("no-change", `Claim ${number} already says that, so nothing was changed.`);
    }
    const newNumber = await admit(file, survey, claim, options, number);
    if (!newNumber.ok) return newNumber;

    // By way of a copy: a power cut between the two lines would lose the claim.
    await locked.appendAll([reversalLine(old.value, reason), claimLine(claim)]);
    return accept({ number: newNumber.value, ...claim, voided: false });
  });
}

/** Only the changes are checked, so a claim typed into the file by hand can always be amended. */
export function withChanges(
  old: Claim,
  changes: Partial<NewClaim>,
): NewClaim & Pick<Claim, "extra"> {
  const { policy = old.policy, amount = old.amount } = changes;
  const kept = (field: "date" | "ref" | "vehicle" | "note"): Partial<NewClaim> | undefined =>
    changes[field] === undefined && old[field] ? { [field]: old[field] } : undefined;
  return {
    ...tidyClaim({ ...changes, policy, amount }),
    ...kept("date"),
    ...kept("ref"),
    ...kept("vehicle"),
    ...kept("note"),
    ...(old.extra && { extra: old.extra }),
  };
}

/** The number that the claim will have, if the ledger can take it. */
async function admit(
  file: TextFile,
  survey: Survey,
  { policy, ref }: NewClaim,
  options: RecordOptions,
  replacing?: number,
): Promise<Checked<number>> {
  if (!survey.totals.has(policy) && !options.newPolicy) {
    const message = `There is no policy ${policy}. The ledger has ${namePolicies([...survey.totals.keys()])}.`;
    const remedies = [{ when: "To start it", option: "newPolicy" }];
    return refuse("unknown-policy", message, { field: "policy", remedies });
  }

  if (ref !== undefined) {
    const key = referenceKey(ref);
    const holder = await findClaim(
      file,
      survey,
      (claim) =>
        !claim.voided && claim.number !== replacing && referenceKey(claim.ref ?? "") === key,
    );
    if (holder !== undefined) {
      const message = `Claim ${holder.number} already has the reference ${quote(ref)}. Amend that claim, or use another reference.`;
      return refuse("reference-in-use", message, { field: "ref" });
    }
  }
  return accept(survey.lastNumber + 1);
}

async function liveClaim(file: TextFile, survey: Survey, number: number): Promise<Checked<Claim>> {
  requireWholeNumber("A claim's number", number, { min: 1 });
  const claim = await findClaim(file, survey, (other) => other.number === number);
  if (claim?.voided) return refuse("already-voided", `Claim ${number} is already voided.`);
  if (claim !== undefined) return accept(claim);

  if (number <= survey.lastNumber) {
    return refuse("no-such-claim", `The line of claim ${number} cannot be read. Mend it first.`);
  }
  const last = survey.lastNumber === 0 ? "The ledger has none" : `The last is ${survey.lastNumber}`;
  return refuse("no-such-claim", `There is no claim ${number}. ${last}.`);
}
