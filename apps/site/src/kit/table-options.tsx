import type { JSX } from "preact";
import { SelectField } from "./fields/choice-field.tsx";
import { TextField } from "./fields/text-field.tsx";
import { ControlFor } from "./remedies.tsx";

/** What a person may say about any table, under the packages' names for it. */
export interface TableChoices {
  readonly sheet?: string;
  readonly decimal?: "point" | "comma";
  readonly dateOrder?: "dmy" | "mdy";
}

export const TABLE_FILES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";
export const AS_FOUND = { value: "", label: "As found" } as const;

export const TABLE_CONTROLS = {
  sheet: { label: "Sheet" },
  decimal: {
    label: "Decimal mark",
    choices: [
      AS_FOUND,
      { value: "point", label: "Point, 1,200.50" },
      { value: "comma", label: "Comma, 1.200,50" },
    ],
  },
  dateOrder: {
    label: "Date order",
    choices: [
      AS_FOUND,
      { value: "dmy", label: "Day first" },
      { value: "mdy", label: "Month first" },
    ],
  },
} as const;

export function TableFields(props: {
  readonly choices: TableChoices;
  readonly hasDates?: boolean;
  readonly onChange: (changes: TableChoices) => void;
}): JSX.Element {
  const { choices, hasDates = true, onChange } = props;
  return (
    <>
      <ControlFor option="sheet">
        <TextField
          {...TABLE_CONTROLS.sheet}
          placeholder={AS_FOUND.label}
          value={choices.sheet ?? ""}
          onInput={(sheet) => onChange({ sheet: sheet.trim() === "" ? undefined : sheet })}
        />
      </ControlFor>
      <SelectField
        {...TABLE_CONTROLS.decimal}
        value={choices.decimal ?? ""}
        onChange={(decimal) => onChange({ decimal: decimal || undefined })}
      />
      {hasDates && (
        <SelectField
          {...TABLE_CONTROLS.dateOrder}
          value={choices.dateOrder ?? ""}
          onChange={(dateOrder) => onChange({ dateOrder: dateOrder || undefined })}
        />
      )}
    </>
  );
}
