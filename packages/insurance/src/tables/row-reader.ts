import {
  amountsIn,
  type Column,
  datesIn,
  listColumns,
  NO_COLUMN,
  type Row,
  requireNoUnreadDates,
  type Table,
  type TableOptions,
  textIn,
  unreadDates,
} from "@reckoner/tables";
import { accept, failure, isFailure, problemOf } from "@reckoner/values";
import { belowZero, type ClaimRow } from "../import/claims-table.ts";
import { parseText } from "../ledger/claim.ts";
import { parsePolicy } from "../ledger/policy.ts";
import type { ClaimField } from "../ledger/typed-claim.ts";
import type { Checked } from "../problems.ts";
import { type ColumnChoices, wantedColumn } from "./columns.ts";

export interface ReadingOptions extends TableOptions, ColumnChoices {
  /** One policy for every row, already checked, instead of a column. */
  readonly policy?: string;
  /** Take fractions of a cent to the nearest cent, halves up. */
  readonly round?: boolean;
}

type UnfinishedRow = { -readonly [Key in keyof ClaimRow]: ClaimRow[Key] };

const TEXT_FIELDS = ["ref", "vehicle", "note"] as const;
const FIRST_DAY_TAKEN = {
  code: "first-day-of-month",
  message: "A claim that has only a month is dated its first day.",
};

interface RowReader {
  claimOf(row: Row): Checked<ClaimRow>;
  otherCellsOf(row: Row): string[];
}

export function rowReader(table: Table, options: ReadingOptions): RowReader {
  const find = (field: ClaimField): Column | undefined => table.find(wantedColumn(field, options));
  const amountColumn = table.require(wantedColumn("amount", options));
  const { policyColumn, policyOf } = policyReader(table, options);
  const amountOf = amountsIn(table, amountColumn, { round: options.round });
  const dateColumn = find("date");
  const dateOf = dateColumn && datesIn(table, dateColumn);
  const textColumns = TEXT_FIELDS.flatMap((field) => {
    const column = find(field);
    return column
      ? [{ field, column, read: textIn(column, (text) => parseText(field, text)) }]
      : [];
  });

  const taken = [
    amountColumn,
    policyColumn,
    dateColumn,
    ...textColumns.map(({ column }) => column),
  ];
  if (dateColumn === undefined && options.dateColumn !== NO_COLUMN) {
    const otherwise = "To import the claims without dates";
    requireNoUnreadDates(unreadDates(table, taken), wantedColumn("date"), otherwise);
  }
  mentionUnread(table, taken);

  const others = table.columns.filter((column) => column !== amountColumn && column !== dateColumn);
  function claimOf(row: Row): Checked<ClaimRow> {
    const amount = amountOf(row);
    if (!amount.ok) return amount;
    if (amount.value < 0) return belowZero(amount.value, amountColumn.name);
    const policy = policyOf(row);
    if (!policy.ok && amount.value > 0) return policy;

    const claim = { line: row.line, policy: policy.ok ? policy.value : "", amount: amount.value };
    return withDetails(claim, row);
  }

  function withDetails(claim: UnfinishedRow, row: Row): Checked<ClaimRow> {
    const date = dateOf?.(row);
    if (date?.ok === false && date.problem.code !== "empty") return date;
    if (date?.ok) claim.date = date.value.first;
    if (date?.ok && date.value.first !== date.value.date) table.assume(FIRST_DAY_TAKEN);

    for (const { field, read } of textColumns) {
      const text = read(row);
      if (!text.ok && text.problem.code !== "empty") return text;
      if (text.ok && text.value !== "") claim[field] = text.value;
    }
    return accept(claim);
  }
  return { claimOf, otherCellsOf: (row) => others.map((column) => row.text(column)) };
}

function mentionUnread(table: Table, taken: readonly (Column | undefined)[]): void {
  const unread = table.columns.filter(
    (column) => !taken.includes(column) && table.sample.some((row) => row.text(column) !== ""),
  );
  if (unread.length === 0) return;
  const columns =
    unread.length === 1 ? `column ${listColumns(unread)} is` : `columns ${listColumns(unread)} are`;
  table.assume({ code: "unread-columns", message: `The ${columns} left out.` });
}

function policyReader(
  table: Table,
  options: ReadingOptions,
): { policyColumn?: Column; policyOf(row: Row): Checked<string> } {
  const { policy } = options;
  if (policy !== undefined) return { policyOf: () => accept(policy) };

  const known = new Map<string, Checked<string>>();
  const policyColumn = requirePolicyColumn(table, options);
  const policyOf = textIn(policyColumn, (text) => {
    const result = known.get(text) ?? parsePolicy(text);
    known.set(text, result);
    return result;
  });
  return { policyColumn, policyOf };
}

function requirePolicyColumn(table: Table, options: ReadingOptions): Column {
  try {
    return table.require(wantedColumn("policy", options));
  } catch (error) {
    if (!isFailure(error)) throw error;
    const onePolicy = { when: "For one policy throughout", option: "policy" };
    throw failure({ ...problemOf(error), remedies: [...(error.remedies ?? []), onePolicy] });
  }
}
