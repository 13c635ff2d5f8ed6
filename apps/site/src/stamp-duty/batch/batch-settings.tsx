import { type IsoDate, parseSigningDate, type Result } from "@reckoner/stamp-duty";
import type { BatchSettings } from "@reckoner/stamp-duty/tables";
import { columnOption, INPUT_NAMES, INPUTS } from "@reckoner/stamp-duty/text";
import type { JSX } from "preact";
import { CheckField, ChoiceField, SelectField } from "../../kit/fields/choice-field.tsx";
import { errorOf, TextField } from "../../kit/fields/text-field.tsx";
import { ControlFor, type Settling } from "../../kit/remedies.tsx";
import { AS_FOUND, TABLE_CONTROLS, TableFields } from "../../kit/table-options.tsx";
import { BuyerFields, FIRST_TIME_BUYER } from "../form/buyer-fields.tsx";
import { Fold } from "../form/fields.tsx";
import { HOUSING } from "../form/purchase-fields.tsx";

/** The batch's own settings, but that `date` is as it was typed. They are no part of a link, as no file is. */
export interface BatchChoices extends Omit<BatchSettings, "today"> {
  readonly format: "csv" | "xlsx";
}

const FORMATS = [
  { value: "csv", label: "CSV" },
  { value: "xlsx", label: "Excel" },
] as const;

const COLUMNS = INPUTS.map((input) => ({
  option: columnOption(input),
  label: `${INPUT_NAMES[input].replace(/^top/, "TOP").replace(/^./, (first) => first.toUpperCase())} column`,
}));
/** Price, date, buyer, homes owned and type. */
const USUAL_COLUMNS = 5;

const OWN_CONTROLS = {
  buyers: { label: "Set a buyer" },
  date: { label: "Date for rows without one" },
  housing: {
    label: "Kind of home",
    choices: [
      AS_FOUND,
      ...HOUSING.map(({ value, label }) => ({ value: value || "private", label }) as const),
    ],
  },
} as const;

export const CONTROLS: Settling["controls"] = {
  ...TABLE_CONTROLS,
  ...OWN_CONTROLS,
  ...Object.fromEntries(COLUMNS.map(({ option, label }) => [option, { label }])),
};

export function typedDate({ date }: BatchChoices): Result<IsoDate | undefined> {
  return date === undefined ? { ok: true, value: undefined } : parseSigningDate(date);
}

export function BatchFields(props: {
  readonly choices: BatchChoices;
  readonly hasFailed: boolean;
  readonly onChange: (changes: Partial<BatchChoices>) => void;
}): JSX.Element {
  const { choices, onChange } = props;
  const { buyers, married = false } = choices;
  const setBuyers = (changed: BatchChoices["buyers"]): void =>
    onChange({ buyers: changed, married: married && changed?.length === 2 });
  const columnField = ({ option, label }: (typeof COLUMNS)[number]): JSX.Element => (
    <ControlFor key={option} option={option}>
      <TextField
        label={label}
        placeholder={AS_FOUND.label}
        value={choices[option] ?? ""}
        onInput={(text) => onChange({ [option]: text.trim() === "" ? undefined : text })}
      />
    </ControlFor>
  );
  const [usual, others] = [COLUMNS.slice(0, USUAL_COLUMNS), COLUMNS.slice(USUAL_COLUMNS)];
  const isSet = (columns: typeof COLUMNS): boolean => columns.some(({ option }) => choices[option]);
  const isReadingSet = Boolean(
    choices.sheet ?? choices.decimal ?? choices.dateOrder ?? choices.date,
  );

  return (
    <>
      <ControlFor option="buyers">
        <CheckField
          {...OWN_CONTROLS.buyers}
          hint="For the ABSD of rows that name no buyer of their own."
          checked={buyers !== undefined}
          onChange={(checked) => setBuyers(checked ? [FIRST_TIME_BUYER] : undefined)}
        />
      </ControlFor>
      {buyers && <BuyerFields buyers={buyers} onChange={setBuyers} />}
      {buyers?.length === 2 && (
        <CheckField
          label="Married to each other"
          checked={married}
          onChange={(checked) => onChange({ married: checked })}
        />
      )}
      <SelectField
        {...OWN_CONTROLS.housing}
        value={choices.housing ?? ""}
        onChange={(housing) => onChange({ housing: housing || undefined })}
      />
      <ChoiceField
        label="Save as"
        choices={FORMATS}
        value={choices.format}
        onChange={(format) => onChange({ format })}
      />
      <Fold
        title="If the file is misread"
        gist=""
        isInUse={props.hasFailed || isReadingSet || isSet(COLUMNS)}
      >
        <p class="field-hint">
          Name a column or a sheet by its heading or its position. "none" leaves a column unread.
        </p>
        {usual.map(columnField)}
        <TableFields choices={choices} onChange={onChange} />
        <ControlFor option="date">
          <TextField
            {...OWN_CONTROLS.date}
            value={choices.date ?? ""}
            error={errorOf(typedDate(choices))}
            onInput={(text) => onChange({ date: text.trim() === "" ? undefined : text })}
          />
        </ControlFor>
        <Fold title="Other columns" gist="" isInUse={isSet(others)}>
          {others.map(columnField)}
        </Fold>
      </Fold>
    </>
  );
}
