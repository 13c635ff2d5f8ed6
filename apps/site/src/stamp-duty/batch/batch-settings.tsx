import type { Buyer, Housing, IsoDate } from "@reckoner/stamp-duty";
import type { BatchSettings } from "@reckoner/stamp-duty/internal/tables";
import type { JSX } from "preact";
import { CheckField, ChoiceField, SelectField } from "../../kit/fields/choice-field.tsx";
import { TextField } from "../../kit/fields/text-field.tsx";
import { BuyerFields, FIRST_TIME_BUYER } from "../form/buyer-fields.tsx";
import { Fold } from "../form/fields.tsx";
import { HOUSING } from "../form/purchase-fields.tsx";

/** Each but `format` is named for the command's flag. They are no part of a link, as no file is. */
export interface BatchChoices {
  readonly buyers?: readonly Buyer[] | undefined;
  readonly married?: boolean;
  readonly housing?: Housing | "";
  readonly priceColumn?: string;
  readonly dateColumn?: string;
  readonly buyerColumn?: string;
  readonly typeColumn?: string;
  readonly sheet?: string;
  readonly decimal?: "point" | "comma" | "";
  readonly dateOrder?: "dmy" | "mdy" | "";
  readonly format: "csv" | "xlsx";
}

const NAMED = [
  ["priceColumn", "Price column"],
  ["dateColumn", "Date column"],
  ["buyerColumn", "Buyer column"],
  ["typeColumn", "Type column"],
  ["sheet", "Sheet"],
] as const;

const FOUND = { value: "", label: "As found" } as const;
const DECIMALS = [
  FOUND,
  { value: "point", label: "Point: 1,200.50" },
  { value: "comma", label: "Comma: 1.200,50" },
] as const;
const DATE_ORDERS = [
  FOUND,
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
] as const;
const FORMATS = [
  { value: "csv", label: "CSV" },
  { value: "xlsx", label: "Excel" },
] as const;

/** What the page calls each flag that a message may name. */
const FLAGS_IN_WORDS: readonly (readonly [string, string])[] = [
  ['Give --buyer, or a "buyer" column', 'Set a buyer here, or add a "buyer" column'],
  ["use --housing hdb", "change the Kind of home"],
  ["--buyer-column none", '"none" as the Buyer column'],
  ["--type-column none", '"none" as the Type column'],
  ["with --price-column", "as the Price column"],
  ["with --date-column", "as the Date column"],
  ["with --buyer-column", "as the Buyer column"],
  ["with --type-column", "as the Type column"],
  ["--decimal point", "the Decimal mark Point"],
  ["--decimal comma", "the Decimal mark Comma"],
  ["--date-order dmy", "the Date order Day first"],
  ["--date-order mdy", "the Date order Month first"],
  ["--sheet", "the Sheet field"],
];

export function inPageWords(message: string): string {
  return FLAGS_IN_WORDS.reduce((text, [flag, words]) => text.replaceAll(flag, words), message);
}

export function settingsOf(choices: BatchChoices, today: IsoDate): BatchSettings {
  const given = (text?: string): string | undefined => text?.trim() || undefined;
  return {
    today,
    defaults: {
      buyers: choices.buyers,
      married: choices.married,
      housing: choices.housing || undefined,
    },
    columns: {
      price: given(choices.priceColumn),
      date: given(choices.dateColumn),
      buyers: given(choices.buyerColumn),
      type: given(choices.typeColumn),
    },
    sheet: given(choices.sheet),
    decimal: choices.decimal || undefined,
    dateOrder: choices.dateOrder || undefined,
  };
}

export function BatchFields(props: {
  readonly choices: BatchChoices;
  readonly hasFailed: boolean;
  readonly onChange: (changes: Partial<BatchChoices>) => void;
}): JSX.Element {
  const { choices, onChange } = props;
  const { buyers, married = false } = choices;
  const setBuyers = (changed: readonly Buyer[] | undefined): void =>
    onChange({ buyers: changed, married: married && changed?.length === 2 });

  return (
    <>
      <CheckField
        label="Set a buyer"
        hint="For the ABSD of rows that name no buyer of their own."
        checked={buyers !== undefined}
        onChange={(checked) => setBuyers(checked ? [FIRST_TIME_BUYER] : undefined)}
      />
      {buyers && <BuyerFields buyers={buyers} onChange={setBuyers} />}
      {buyers?.length === 2 && (
        <CheckField
          label="Married to each other"
          checked={married}
          onChange={(checked) => onChange({ married: checked })}
        />
      )}
      <SelectField
        label="Kind of home"
        choices={HOUSING}
        value={choices.housing ?? ""}
        onChange={(housing) => onChange({ housing })}
      />
      <ChoiceField
        label="Save as"
        choices={FORMATS}
        value={choices.format}
        onChange={(format) => onChange({ format })}
      />
      <Fold title="If the file is misread" gist="" isInUse={props.hasFailed}>
        <p class="field-hint">
          Name a column or a sheet by its heading or its position. "none" leaves a column unread.
        </p>
        {NAMED.map(([name, label]) => (
          <TextField
            key={name}
            label={label}
            placeholder={FOUND.label}
            value={choices[name] ?? ""}
            onInput={(text) => onChange({ [name]: text })}
          />
        ))}
        <SelectField
          label="Decimal mark"
          choices={DECIMALS}
          value={choices.decimal ?? ""}
          onChange={(decimal) => onChange({ decimal })}
        />
        <SelectField
          label="Date order"
          choices={DATE_ORDERS}
          value={choices.dateOrder ?? ""}
          onChange={(dateOrder) => onChange({ dateOrder })}
        />
      </Fold>
    </>
  );
}
