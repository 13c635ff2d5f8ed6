import type { TextFile } from "@reckoner/io";
import {
  type Assumption,
  accept,
  type DateOrder,
  listOf,
  parseDate,
  parseMoney,
  quote,
  refuse,
  withoutNoise,
} from "@reckoner/values";
import type { Claim, NewClaim } from "../ledger/claim.ts";
import { namePolicies } from "../ledger/policy.ts";
import { type ClaimField, parseClaimFields, withoutBlanks } from "../ledger/typed-claim.ts";
import type { Checked } from "../problems.ts";
import { openLedger } from "../reports/open-ledger.ts";
import { belowZero, type ClaimRow, ClaimsTable } from "./claims-table.ts";
import { type ImportOptions, type ImportOutcome, importTable } from "./import.ts";

/** A claim with text or numbers in its fields. It needs a policy and an amount. */
export type ImportRow = { readonly [Field in ClaimField]?: string | number | null };

/** For `importClaims`. */
export interface ImportRowsOptions extends ImportOptions {
  /** How to read `03/04/2026`. Without this the day is first, and the outcome says so. */
  readonly dateOrder?: DateOrder;
  /** Take fractions of a cent to the nearest cent, halves up. */
  readonly round?: boolean;
}

/** A live claim as a row for another program, or for `importClaims`. */
export interface ExportRow extends NewClaim {
  readonly number: number;
}

const FIELDS = ["policy", "amount", "date", "ref", "vehicle", "note"] as const;

const DAY_FIRST: Assumption = {
  code: "day-first",
  message: "Dates that could be read either way are read day first.",
  remedies: [{ when: "If the month comes first", option: "dateOrder", values: ["mdy"] }],
};

/**
 * Adds any number of claims in one write, all of them or none. A row that the ledger has already is
 * not added twice. A problem's `line` is its row, counted from 1. If the outcome has a `refusal`,
 * nothing was written.
 */
export async function importClaims(
  file: TextFile,
  rows: Iterable<ImportRow> | AsyncIterable<ImportRow>,
  options: ImportRowsOptions = {},
): Promise<ImportOutcome> {
  const table = new ClaimsTable();
  let line = 0;
  let guessedOrder = false;
  const keys = new Set<string>();
  for await (const row of rows) {
    line += 1;
    for (const key of Object.keys(row)) keys.add(key);
    const read = readRow(row, line, options);
    const { policy = "", vehicle = "", note = "" } = read.ok ? read.value : {};
    table.add(line, read, () => [policy, vehicle, note]);
    guessedOrder ||= options.dateOrder === undefined && readsTwoWays(textOf(row.date));
  }
  if (guessedOrder) table.assumptions.push(DAY_FIRST);
  const unread = [...keys].filter((key) => ![...FIELDS, "number"].includes(key)).map(quote);
  if (unread.length > 0) {
    const message = `Rows are read by the keys ${listOf(FIELDS)}, so this leaves out ${listOf(unread)}.`;
    table.assumptions.push({ code: "unread-columns", message });
  }
  const { summary } = await openLedger(file);
  const known = summary.policies.map(({ policy }) => policy);
  const fresh = [...new Set(table.rows.map(({ policy }) => policy))].filter(
    (it) => !known.includes(it),
  );
  if (fresh.length > 0) {
    table.assumptions.push({
      code: "new-policies",
      message: `New to the ledger: ${namePolicies(fresh)}.`,
    });
  }
  return importTable(file, table, options);
}

/** The live claims as a loss run: a row for each, with only the details that it has. */
export function exportRows(claims: Iterable<Claim>): ExportRow[] {
  return [...claims]
    .filter(({ voided }) => !voided)
    .map(({ voided, reason, extra, ...row }) => row);
}

function readRow(row: ImportRow, line: number, options: ImportRowsOptions): Checked<ClaimRow> {
  const field = FIELDS.find((each) => !isExact(row[each]));
  if (field)
    return refuse("bad-detail", `The ${field} cannot be read exactly. Give it as text.`, { field });
  const amount = readAmount(row.amount, options);
  if (!amount.ok) return { ok: false, problem: { ...amount.problem, field: "amount" } };
  if (amount.value < 0) return belowZero(amount.value, "amount");

  const { policy, date, ref, vehicle, note } = row;
  const { fields, problems } = parseClaimFields(
    {
      policy: textOf(policy),
      date: textOf(date),
      ref: textOf(ref),
      vehicle: textOf(vehicle),
      note: textOf(note),
    },
    options.dateOrder,
  );
  if (problems[0]) return { ok: false, problem: problems[0] };
  return accept({
    ...withoutBlanks(fields),
    line,
    policy: fields.policy ?? "",
    amount: amount.value,
  });
}

function readAmount(amount: ImportRow["amount"], { round }: ImportRowsOptions): Checked<number> {
  if (typeof amount !== "number") return parseMoney(textOf(amount), { exponents: true, round });
  return parseMoney(String(withoutNoise(amount)), { exponents: true, round, decimal: "point" });
}

/** A `Date` has no one day, and a number past 2^53 has lost digits. */
function isExact(cell: unknown): boolean {
  if (typeof cell === "number") return !(Math.abs(cell) > Number.MAX_SAFE_INTEGER);
  return typeof cell !== "object" || cell === null;
}

function readsTwoWays(date: string): boolean {
  const [dayFirst, monthFirst] = [parseDate(date, "dmy"), parseDate(date, "mdy")];
  return dayFirst.ok && monthFirst.ok && dayFirst.value !== monthFirst.value;
}

function textOf(cell: ImportRow[ClaimField]): string {
  return String(cell ?? "");
}
