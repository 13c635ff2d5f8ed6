import {
  amountsIn,
  type Column,
  datesIn,
  type Row,
  type Table,
  type TableOptions,
} from "@reckoner/tables";
import { accept, formatDollars, type Result, refuse } from "@reckoner/values";
import type { ClaimRow } from "../import/claims-table.ts";
import { parseText, referenceKey } from "../ledger/claim.ts";
import { parsePolicy } from "../ledger/policy.ts";
import type { ClaimField } from "../ledger/typed-claim.ts";
import { type ColumnChoices, NO_COLUMN, wantedColumn } from "./columns.ts";

export interface ReadingOptions extends TableOptions {
  readonly columns?: ColumnChoices;
  /** One policy for every row, already checked, instead of a column. */
  readonly policy?: string;
  /** Take fractions of a cent to the nearest cent, halves up. */
  readonly round?: boolean;
}

type UnfinishedRow = { -readonly [Key in keyof ClaimRow]: ClaimRow[Key] };

const TEXT_FIELDS = ["ref", "vehicle", "note"] as const;

interface RowReader {
  claimOf(row: Row): Result<ClaimRow>;
  otherCellsOf(row: Row): string[];
}

export function rowReader(table: Table, options: ReadingOptions): RowReader {
  const { columns: choices = {}, round = false } = options;
  const find = (field: ClaimField): Column | undefined =>
    choices[field] === NO_COLUMN ? undefined : table.find(wantedColumn(field, choices));

  const amountColumn = table.require(wantedColumn("amount", choices));
  const policyOf = policyReader(table, options);
  const amountOf = amountsIn(table, amountColumn, { round });
  const dateColumn = find("date");
  const dateOf = dateColumn && datesIn(table, dateColumn);
  const textColumns = TEXT_FIELDS.flatMap((field) => {
    const column = find(field);
    return column === undefined ? [] : [{ field, column }];
  });
  const others = table.columns.filter((column) => column !== amountColumn && column !== dateColumn);
  const firstLines = new Map<string, number>();

  function claimOf(row: Row): Result<ClaimRow> {
    const amount = amountOf(row);
    if (!amount.ok) return amount;
    if (amount.value < 0) {
      const message = `${formatDollars(amount.value)} is below 0. A recovery is not a claim.`;
      return refuse("not-positive", message, { field: amountColumn.name });
    }
    const policy = policyOf(row);
    if (!policy.ok && amount.value > 0) return policy;

    const claim = { line: row.line, policy: policy.ok ? policy.value : "", amount: amount.value };
    return withDetails(claim, row);
  }

  function withDetails(claim: UnfinishedRow, row: Row): Result<ClaimRow> {
    const date = dateOf?.(row);
    if (date?.ok) claim.date = date.value.first;
    else if (date !== undefined && date.problem.code !== "empty") return date;

    for (const { field, column } of textColumns) {
      const text = parseText(field, row.text(column));
      if (!text.ok) return text;
      if (text.value !== "") claim[field] = text.value;
    }
    return withNewReference(claim, firstLines);
  }
  return { claimOf, otherCellsOf: (row) => others.map((column) => row.text(column)) };
}

function withNewReference(claim: ClaimRow, firstLines: Map<string, number>): Result<ClaimRow> {
  if (claim.ref === undefined) return accept(claim);
  const first = firstLines.get(referenceKey(claim.ref));
  if (first !== undefined) {
    return refuse(
      "repeated-reference",
      `Line ${first} has the same reference. Each needs its own.`,
    );
  }
  firstLines.set(referenceKey(claim.ref), claim.line);
  return accept(claim);
}

function policyReader(table: Table, options: ReadingOptions): (row: Row) => Result<string> {
  const { policy, columns } = options;
  if (policy !== undefined) return () => accept(policy);

  const flag = "--policy-column, or name one policy for all rows with --policy";
  const column = table.require({ ...wantedColumn("policy", columns), flag });
  const known = new Map<string, Result<string>>();
  return (row) => {
    const text = row.text(column);
    if (text === "") return refuse("empty", "The row has no policy.", { field: column.name });
    const result = known.get(text) ?? parsePolicy(text);
    known.set(text, result);
    return result;
  };
}
