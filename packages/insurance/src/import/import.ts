import type { TextFile } from "@reckoner/io";
import {
  type Assumption,
  formatDollars,
  type Problem,
  plural,
  type Remedy,
  toCents,
  toDollars,
} from "@reckoner/values";
import type { Claim } from "../ledger/claim.ts";
import { claimLine, reversalLine } from "../ledger/format-line.ts";
import { withChanges } from "../ledger/record.ts";
import { surveyToWrite } from "../ledger/survey.ts";
import { Tally } from "../ledger/tally.ts";
import type { ProblemCode } from "../problems.ts";
import type { ClaimRow, ClaimsTable } from "./claims-table.ts";
import {
  type Comparison,
  type Conflict,
  compareReferences,
  describeConflict,
} from "./references.ts";
import { findRepeats, noRepeats, type Repeats } from "./repeats.ts";

/** What an import may do beyond adding new rows. */
export interface ImportOptions {
  /** Say what would happen, and write nothing. */
  readonly dryRun?: boolean;
  /** Leave out bad rows and conflicts, instead of stopping for them. */
  readonly skipInvalid?: boolean;
  /** Take the table for a newer version of one imported before. */
  readonly update?: boolean;
  /** Take rows for new claims even though they have been imported before. */
  readonly again?: boolean;
  /** Hears of lines in the ledger that cannot be read. They do not stop the import. */
  readonly onProblem?: (problem: Problem<ProblemCode>) => void;
}

/** Why nothing is imported. Its remedies are the ways to go on. */
export interface ImportRefusal extends Problem<ProblemCode> {
  readonly code: "bad-rows" | "conflicts" | "already-imported" | "overlap" | "changed-rows";
}

/** What an import did, or on a dry run what it would do. */
export interface ImportOutcome {
  readonly added: number;
  /** Of the claims added, in dollars. */
  readonly total: number;
  readonly amended: number;
  /** Rows that the ledger has already. */
  readonly unchanged: number;
  readonly zero: number;
  readonly invalid: number;
  /** The bad rows. */
  readonly problems: readonly Problem<ProblemCode>[];
  /** Rows that disagree with the claim of the same reference, whether or not it was amended. */
  readonly conflicts: readonly ImportConflict[];
  readonly refusal?: ImportRefusal;
  /** Which columns were taken, and what was guessed or left out. */
  readonly assumptions: readonly Assumption[];
}

/** A row and the claim with its reference, which disagree. Amounts are in dollars. */
export interface ImportConflict {
  readonly line: number;
  readonly ref: string | undefined;
  /** The claim's. */
  readonly number: number;
  readonly ledgerAmount: number;
  readonly fileAmount: number;
  readonly message: string;
}

interface Plan {
  readonly additions: readonly ClaimRow[];
  readonly amendments: readonly Conflict[];
  readonly outcome: ImportOutcome;
}

const ROUND: Remedy = { when: "To take fractions of a cent to the nearest cent", option: "round" };
const EVERY_ROW: Remedy = { when: "To import every row regardless", option: "again" };

/** Adds a table's claims to the ledger, all of them or none. */
export async function importTable(
  file: TextFile,
  table: ClaimsTable,
  options: ImportOptions = {},
): Promise<ImportOutcome> {
  if (options.dryRun) return (await planImport(file, table, options)).outcome;
  return file.exclusive(async (locked) => {
    const plan = await planImport(file, table, options);
    await locked.appendAll(linesOf(plan, table.fingerprint));
    return plan.outcome;
  });
}

async function planImport(
  file: TextFile,
  table: ClaimsTable,
  options: ImportOptions,
): Promise<Plan> {
  const survey = await surveyToWrite(file, options.onProblem);

  const comparison = await compareReferences(file, survey, table);
  const { fresh, unchanged, conflicts } = comparison;
  const repeats = options.again
    ? noRepeats(fresh)
    : await findRepeats(file, survey, comparison, table.fingerprint);
  const rest = repeats.sameTable ? fresh.filter((row) => row.ref !== undefined) : repeats.rest;

  const refusal =
    refusalOfRows(table, conflicts, options) ?? refusalOfRepeats(repeats, comparison, options);
  const additions = refusal ? [] : rest;
  const amendments = refusal || !options.update ? [] : conflicts;
  const tally = new Tally();
  for (const row of additions) tally.add(toCents(row.amount));

  const outcome = {
    added: additions.length,
    total: toDollars(tally.cents),
    amended: amendments.length,
    unchanged: unchanged + fresh.length - rest.length,
    zero: table.zeroRows.length,
    invalid: table.problems.count,
    problems: table.problems.toArray(),
    conflicts: conflicts.map(listed),
    ...(refusal && { refusal }),
    assumptions: table.assumptions,
  };
  return { additions, amendments, outcome };
}

function refusalOfRows(
  { problems }: ClaimsTable,
  conflicts: readonly Conflict[],
  { skipInvalid, update }: ImportOptions,
): ImportRefusal | undefined {
  if (skipInvalid) return undefined;
  const invalid = problems.count;
  if (invalid > 0) {
    const remedies = [{ when: "Mend the table or, to import the rest", option: "skipInvalid" }];
    if (problems.toArray().some(({ code }) => code === "fraction-of-cent")) remedies.push(ROUND);
    return { code: "bad-rows", message: `The table has ${plural(invalid, "bad row")}.`, remedies };
  }
  if (conflicts.length === 0 || update) return undefined;
  const rows = plural(conflicts.length, "row disagrees", "rows disagree");
  const remedies = [
    { when: "To amend the ledger", option: "update" },
    { when: "To keep what it says", option: "skipInvalid" },
  ];
  return { code: "conflicts", message: `${rows} with the ledger.`, remedies };
}

function refusalOfRepeats(
  { sameTable, rest, missing }: Repeats,
  { fresh, unchanged, conflicts }: Comparison,
  { update }: ImportOptions,
): ImportRefusal | undefined {
  const known = fresh.length - rest.length;
  if (sameTable || (known > 0 && rest.length === 0)) {
    // Beside rows with references, which may hold news, the rest are quietly known.
    const hasNews = sameTable && fresh.some((row) => row.ref !== undefined);
    if (update || hasNews || unchanged + conflicts.length > 0) return undefined;
    const remedies = [{ when: "If they are new claims after all", option: "again" }];
    return { code: "already-imported", message: "The ledger has these rows already.", remedies };
  }
  if (known === 0) return undefined;

  const overlap = `The ledger has ${plural(known, "row")} of this table already`;
  if (missing.length > 0) {
    const claims = missing.slice(0, 5).map(nameOf).join(", ");
    const more = missing.length > 5 ? " and more" : "";
    const message = `${overlap}, along with claims that it lacks or has changed: ${claims}${more}. Amend or void those first.`;
    return { code: "changed-rows", message, remedies: [EVERY_ROW] };
  }
  if (update) return undefined;
  const message = `${overlap}; ${plural(rest.length, "is", "are")} new.`;
  const remedies = [{ when: "To import only what is new", option: "update" }, EVERY_ROW];
  return { code: "overlap", message, remedies };
}

function* linesOf({ additions, amendments }: Plan, fingerprint: string): Generator<string> {
  for (const { claim, row } of amendments) {
    yield reversalLine(claim, "updated by import");
    const { policy, amount, date } = row;
    if (amount > 0) yield claimLine(withChanges(claim, { policy, amount, date }));
  }
  const extra = { import: fingerprint };
  for (const row of additions) yield claimLine(row.ref === undefined ? { ...row, extra } : row);
}

function listed(conflict: Conflict): ImportConflict {
  const { claim, row } = conflict;
  return {
    line: row.line,
    ref: row.ref,
    number: claim.number,
    ledgerAmount: claim.amount,
    fileAmount: row.amount,
    message: describeConflict(conflict),
  };
}

function nameOf({ number, policy, amount }: Claim): string {
  return `${number} (${policy} ${formatDollars(amount, "always")})`;
}
