import { type Operator, parseOperators } from "@reckoner/arithmetic";
import {
  capitalised,
  LEVEL_EXAMPLES,
  OPERATORS,
  operationName,
  PRINTED_SIGNS,
  shortSeed,
  signOf,
} from "@reckoner/arithmetic/text";
import type { Result } from "@reckoner/values";
import type { JSX } from "preact";
import { type Choice, ChoiceField, SelectField } from "../kit/fields/choice-field.tsx";
import { FieldNotes, useControl } from "../kit/fields/field.tsx";
import { errorOf, TextField } from "../kit/fields/text-field.tsx";
import type { Amounts, FieldName, PageState } from "./fields.ts";
import { typeset } from "./working/typeset.ts";

export const LEVELS: readonly Choice<string>[] = LEVEL_EXAMPLES.map((example, index) => ({
  value: String(index + 1),
  label: `Level ${index + 1}, like ${typeset(example)}`,
}));

const REGROUPINGS = [
  { value: "none", label: "Never" },
  { value: "mixed", label: "Sometimes" },
  { value: "always", label: "Always" },
];

const AMOUNT_LABELS = { count: "Questions", seconds: "Seconds", versions: "Versions" };

/** Which questions to ask, and how many. */
export function RequestFields(props: {
  readonly state: PageState;
  readonly amounts: Amounts & Partial<Record<keyof typeof AMOUNT_LABELS, { usual: number }>>;
  /** What came of the fields, so that a problem is shown beside its own. */
  readonly outcome: Result<unknown>;
  /** The level that applies if none is chosen. Without one, the tutor finds the level. */
  readonly usualLevel?: number;
}): JSX.Element {
  const { state, amounts, outcome, usualLevel } = props;
  const { fields, update } = state;
  const typed = (name: FieldName, label: string, placeholder?: string): JSX.Element => (
    <TextField
      key={name}
      label={label}
      inputMode={name === "tables" ? "text" : "numeric"}
      placeholder={placeholder}
      value={fields[name]}
      error={errorOf(outcome, name)}
      onInput={(text) => update({ [name]: text })}
    />
  );

  return (
    <div class="request-fields">
      <SelectField
        label="Level"
        value={fields.level || String(usualLevel ?? "")}
        choices={usualLevel ? LEVELS : [{ value: "", label: "Find my level" }, ...LEVELS]}
        error={errorOf(outcome, "level")}
        onChange={(level) => update({ level })}
      />
      <OperatorsField state={state} error={errorOf(outcome, "operators")} />
      <ChoiceField
        label="Carrying and borrowing"
        value={fields.regrouping || "mixed"}
        choices={REGROUPINGS}
        error={errorOf(outcome, "regrouping")}
        onChange={(regrouping) => update({ regrouping })}
      />
      {typed("tables", "Times tables", "Any, or 2,5,10 or 6-9")}
      <div class="amounts">
        {(["count", "seconds", "versions"] as const).map(
          (name) => amounts[name] && typed(name, AMOUNT_LABELS[name], String(amounts[name].usual)),
        )}
        {amounts.seeded && typed("seed", "Seed")}
      </div>
      {amounts.seeded && (
        <button type="button" class="button" onClick={() => update({ seed: String(shortSeed()) })}>
          Deal new questions
        </button>
      )}
    </div>
  );
}

function OperatorsField(props: {
  readonly state: PageState;
  readonly error: string | undefined;
}): JSX.Element {
  const { fields, update } = props.state;
  const { id, "aria-describedby": describedBy } = useControl({ label: "", error: props.error });
  const parsed = parseOperators(fields.operators);
  const usual: readonly Operator[] = fields.tables.trim() ? ["*"] : OPERATORS;
  const chosen = parsed.ok ? parsed.value : usual;
  const toggle = (operator: Operator): void => {
    const next = OPERATORS.filter((each) => chosen.includes(each) !== (each === operator));
    update({ operators: (next.length > 0 ? next : chosen).map(signOf).join(",") });
  };

  return (
    <fieldset class="field" aria-describedby={describedBy}>
      <legend class="field-label">Operations</legend>
      <div class="choices signs">
        {OPERATORS.map((operator) => (
          <label class="button" key={operator}>
            <input
              type="checkbox"
              checked={chosen.includes(operator)}
              onChange={() => toggle(operator)}
            />
            <span aria-hidden="true">{PRINTED_SIGNS[operator]}</span>
            <span class="visually-hidden">{capitalised(operationName(operator))}</span>
          </label>
        ))}
      </div>
      <FieldNotes id={id} label="" error={props.error} />
    </fieldset>
  );
}
