import { type IsoDate, parseSigningDate, type Result } from "@reckoner/stamp-duty";
import { parsePositiveMoney } from "@reckoner/values";
import type { EntryName, PanelProps } from "./entries.ts";

/** One reading of a panel's entries. It gathers every field's error, so that all can be shown. */
export interface Form extends PanelProps {
  /** By entry name. It is whole once `settle` has run. */
  readonly errors: ReadonlyMap<string, string>;
  /** The value, or else nothing, with the reason kept under `name`. */
  take<Value>(name: string, result: Result<Value>): Value | undefined;
  /** Nothing if the entry is empty. */
  optional<Value>(name: EntryName, parse: (text: string) => Result<Value>): Value | undefined;
  /** An amount that must be given. It is 0 if it is wrong, and then nothing is assessed. */
  amount(name: EntryName): number;
  /** Today if the entry is empty. */
  date(name: EntryName): IsoDate;
  /** Assesses, if every entry could be read. `entryFor` renames the library's fields to ours. */
  settle<Value>(
    assess: () => Result<Value>,
    entryFor?: Readonly<Record<string, EntryName>>,
  ): Value | undefined;
}

export function formOf(page: PanelProps): Form {
  const errors = new Map<string, string>();

  function take<Value>(name: string, result: Result<Value>): Value | undefined {
    if (result.ok) return result.value;
    errors.set(name, result.problem.message);
    return undefined;
  }

  const optional: Form["optional"] = (name, parse) =>
    page.entries[name].trim() === "" ? undefined : take(name, parse(page.entries[name]));

  return {
    ...page,
    errors,
    take,
    optional,
    amount: (name) => take(name, parsePositiveMoney(page.entries[name])) ?? 0,
    date: (name) => optional(name, parseSigningDate) ?? page.today,
    settle(assess, entryFor = {}) {
      if (errors.size > 0) return undefined;
      const result = assess();
      const field = result.ok ? "" : (result.problem.field ?? "");
      return take(entryFor[field] ?? field, result);
    },
  };
}
