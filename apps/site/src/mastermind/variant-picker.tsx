import { countCodes, parseVariantFields, type VariantFields } from "@reckoner/mastermind";
import { describeVariant } from "@reckoner/mastermind/text";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { ChoiceField, SelectField } from "../kit/fields/choice-field.tsx";
import { errorOf } from "../kit/fields/text-field.tsx";

const VARIANTS = [
  { value: "house", label: "House" },
  { value: "classic", label: "Classic" },
  { value: "super", label: "Super" },
  { value: "bulls-and-cows", label: "Bulls and cows" },
];
const COUNTS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"].map((value) => ({
  value,
  label: value,
}));

export function VariantPicker(props: {
  readonly fields: VariantFields;
  readonly onChange: (fields: VariantFields) => void;
}): JSX.Element {
  const { variant, pegs, colours } = props.fields;
  const chosen = parseVariantFields(props.fields);
  const usual = parseVariantFields({ variant, pegs: "", colours: "" });
  const summary =
    chosen.ok && `${describeVariant(chosen.value)}: ${plural(countCodes(chosen.value), "code")}.`;

  return (
    <div class="stack">
      <ChoiceField
        label="Kind of game"
        hint={summary}
        error={errorOf(chosen, "variant")}
        choices={VARIANTS}
        value={variant}
        onChange={(name) => props.onChange({ variant: name, pegs: "", colours: "" })}
      />
      <div class="columns" style={{ "--column": "7rem" }}>
        <SelectField
          label="Pegs"
          error={errorOf(chosen, "pegs")}
          choices={COUNTS.slice(0, 5)}
          value={pegs || (usual.ok ? String(usual.value.pegs) : "")}
          onChange={(count) => props.onChange({ variant, pegs: count, colours })}
        />
        <SelectField
          label="Colours"
          error={errorOf(chosen, "colours")}
          choices={COUNTS}
          value={colours || (usual.ok ? String(usual.value.colours.length) : "")}
          onChange={(count) => props.onChange({ variant, pegs, colours: count })}
        />
      </div>
    </div>
  );
}

/** The same choice as flags of the command. */
export function variantWords({ variant, pegs, colours }: VariantFields): string[] {
  return [
    ...(variant === "house" ? [] : ["--variant", variant]),
    ...(pegs === "" ? [] : ["--pegs", pegs]),
    ...(colours === "" ? [] : ["--colours", colours]),
  ];
}
