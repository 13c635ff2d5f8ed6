import {
  type ImportOptions,
  type ImportOutcome,
  importClaims,
  parsePolicy,
  type Refusal,
} from "@reckoner/insurance/internal";
import { readClaimsTable, type TableOptions } from "@reckoner/insurance/internal/tables";
import { type Line, toned } from "@reckoner/io";
import { inputFile } from "@reckoner/io-node/internal";
import { failure, formatDollars, plural } from "@reckoner/values";
import { orUsageError } from "../shell/errors.ts";
import { notice, print, printJson } from "../shell/output.ts";
import { readWithProgress, showingActivity } from "../shell/progress.ts";
import { type LedgerFlags, ledgerToWrite, warnAbout } from "./ledger-file.ts";

interface ImportFlags extends LedgerFlags, TableOptions, ImportOptions {
  readonly policy?: string;
  readonly policyColumn?: string;
  readonly amountColumn?: string;
  readonly dateColumn?: string;
  readonly refColumn?: string;
  readonly vehicleColumn?: string;
  readonly noteColumn?: string;
  readonly round?: boolean;
}

const ADVICE: Record<Refusal["code"], string> = {
  "bad-rows": "Mend the table, or add --skip-invalid to import the rest.",
  conflicts: "Add --update to amend the ledger, or --skip-invalid to keep what it says.",
  "already-imported": "If they are new claims after all, add --again.",
  overlap: "Add --update to import only what is new, or --again to import every row.",
  "changed-rows": "Amend or void those first, or add --again to import every row.",
};

export async function importTable(path: string, flags: ImportFlags): Promise<void> {
  const ledger = ledgerToWrite(flags);
  const policy =
    flags.policy === undefined ? undefined : orUsageError(parsePolicy(flags.policy), "--policy");
  const input = await inputFile(path);
  const columns = {
    policy: flags.policyColumn,
    amount: flags.amountColumn,
    date: flags.dateColumn,
    ref: flags.refColumn,
    vehicle: flags.vehicleColumn,
    note: flags.noteColumn,
  };
  const table = await readClaimsTable(readWithProgress(input), { ...flags, policy, columns });
  for (const note of table.notes) notice(note);

  const outcome = await showingActivity(
    `Importing into ${flags.file}`,
    importClaims(ledger, table, { ...flags, onProblem: warnAbout(flags.file) }),
  );
  const { problems, conflicts, amended, refusal } = outcome;
  const warn = warnAbout(input.name);
  for (const problem of [...problems, ...conflicts]) warn(problem);

  if (flags.json) printJson({ dryRun: flags.dryRun ?? false, ...outcome });
  else if (refusal === undefined) print(describe(outcome, flags));

  if (refusal !== undefined) {
    const canRound =
      refusal.code === "bad-rows" && problems.some(({ code }) => code === "fraction-of-cent");
    const advice = `${ADVICE[refusal.code]}${canRound ? " --round settles fractions of a cent." : ""}`;
    throw failure({ ...refusal, message: `Nothing was imported. ${refusal.message} ${advice}` });
  }
  if (conflicts.length > amended) process.exitCode = 1;
}

function describe(outcome: ImportOutcome, { dryRun, file }: ImportFlags): Line[] {
  const { added, total, amended, unchanged, zero, invalid, conflicts } = outcome;
  const claims = `${plural(added, "claim")} for ${formatDollars(total, "always")} into ${file}.`;
  const counted = (count: number, one: string, many: string): string[] =>
    count === 0 ? [] : [`  ${plural(count, one, many)}`];
  return [
    [toned("good", dryRun ? "Would import " : "Imported "), claims],
    ...counted(amended, "claim amended", "claims amended"),
    ...counted(unchanged, "row already in the ledger", "rows already in the ledger"),
    ...counted(zero, "row of 0 left out", "rows of 0 left out"),
    ...counted(invalid, "bad row left out", "bad rows left out"),
    ...counted(conflicts.length - amended, "conflict left out", "conflicts left out"),
  ];
}
