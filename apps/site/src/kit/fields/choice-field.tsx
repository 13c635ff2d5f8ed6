import type { JSX } from "preact";
import { Field, FieldNotes, type FieldProps, useControl } from "./field.tsx";

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly label: string;
}

interface ChoiceProps<Value extends string> extends FieldProps {
  /** Any text, since it may come from a link. One that is not a choice selects nothing. */
  readonly value: string;
  readonly choices: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
}

/** A few choices, all in view. */
export function ChoiceField<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { id, "aria-describedby": describedBy } = useControl(props);
  return (
    <fieldset class="field" aria-describedby={describedBy}>
      <legend class="field-label">{props.label}</legend>
      <div class="choices">
        {props.choices.map(({ value, label }) => (
          <label class="button" key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      <FieldNotes {...props} id={id} />
    </fieldset>
  );
}

/** Many choices, in a list that drops down. */
export function SelectField<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const choose = (index: number): void => {
    const choice = props.choices[index];
    if (choice !== undefined) props.onChange(choice.value);
  };
  return (
    <Field {...props}>
      {(control) => (
        <select
          {...control}
          value={props.value}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {props.choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField(
  props: FieldProps & { readonly checked: boolean; readonly onChange: (checked: boolean) => void },
): JSX.Element {
  const control = useControl(props);
  return (
    <div class="field check-field">
      <input
        {...control}
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <label class="field-label" for={control.id}>
        {props.label}
      </label>
      <FieldNotes {...props} id={control.id} />
    </div>
  );
}
