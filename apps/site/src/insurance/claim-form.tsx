import {
  type Claim,
  type ClaimField,
  type NewClaim,
  type Problem,
  parseClaimFields,
  type Result,
  type TypedClaim,
} from "@reckoner/insurance";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ChoiceField, SelectField } from "../kit/fields/choice-field.tsx";
import { TextArea, TextField } from "../kit/fields/text-field.tsx";
import { messageOf } from "../kit/notice.tsx";
import { localDate } from "../kit/today.ts";
import { shortDate } from "./formats.ts";

export type ClaimText = Required<TypedClaim>;

/** No policy can have this name. */
const OTHER = " other";
const MOST_BUTTONS = 4;
const LONGEST_ON_BUTTON = 5;

export interface ClaimForm {
  readonly ref: RefObject<HTMLFormElement>;
  readonly text: ClaimText;
  /** The claim as it stands, if every field can be used. */
  readonly claim: NewClaim | undefined;
  /** Why it was not saved, where no one field is at fault. */
  readonly failure: string | undefined;
  errorOf(field: ClaimField): string | undefined;
  set(changes: TypedClaim): void;
  /** Resolves to the claim once it is saved. Otherwise the form keeps what was typed, and says why. */
  submit(save: (claim: NewClaim) => Promise<Result<Claim>>): Promise<Claim | undefined>;
}

export function useClaimForm(initial: ClaimText): ClaimForm {
  const ref = useRef<HTMLFormElement>(null);
  const saving = useRef(false);
  const [text, setText] = useState(initial);
  const [shown, setShown] = useState<readonly Problem[]>([]);
  const [refusals, setRefusals] = useState(0);

  const { fields, problems } = parseClaimFields(text);
  const { policy, amount } = fields;
  const claim =
    policy && amount && problems.length === 0 ? { ...fields, policy, amount } : undefined;

  useEffect(
    () => ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
    [refusals],
  );
  const refuse = (reasons: readonly Problem[]): undefined => {
    setShown(reasons);
    setRefusals((count) => count + 1);
  };

  return {
    ref,
    text,
    claim,
    failure: shown.find(({ field }) => field === undefined)?.message,
    errorOf: (wanted) => shown.find(({ field }) => field === wanted)?.message,
    set(changes) {
      setText((earlier) => ({ ...earlier, ...changes }));
      setShown((earlier) =>
        earlier.filter(({ field }) => field !== undefined && !(field in changes)),
      );
    },
    async submit(save) {
      // A double click must not record the claim twice.
      if (saving.current) return undefined;
      if (claim === undefined) return refuse(problems);
      saving.current = true;
      try {
        const result = await save(claim);
        setShown([]);
        return result.ok ? result.value : refuse([result.problem]);
      } catch (error) {
        return refuse([{ code: "not-saved", message: messageOf(error) }]);
      } finally {
        saving.current = false;
      }
    },
  };
}

export function ClaimFields(props: {
  readonly form: ClaimForm;
  readonly policies: readonly string[];
  readonly amountRef?: RefObject<HTMLInputElement>;
}): JSX.Element {
  const { form, policies } = props;
  const [askedForOther, setAskedForOther] = useState(false);
  const isOther = askedForOther || !policies.includes(form.text.policy);
  const fitButtons =
    policies.length <= MOST_BUTTONS && policies.every(({ length }) => length <= LONGEST_ON_BUTTON);
  const PolicyField = fitButtons ? ChoiceField : SelectField;

  const choose = (policy: string): void => {
    setAskedForOther(policy === OTHER);
    form.set({ policy: policy === OTHER ? "" : policy });
  };
  const bound = (
    field: ClaimField,
  ): { value: string; error: string | undefined; onInput(text: string): void } => ({
    value: form.text[field],
    error: form.errorOf(field),
    onInput: (text) => form.set({ [field]: text }),
  });

  return (
    <div class="claims-fields">
      <PolicyField
        label="Policy"
        choices={[
          ...policies.map((name) => ({ value: name, label: name })),
          { value: OTHER, label: "Other" },
        ]}
        value={isOther ? OTHER : form.text.policy}
        onChange={choose}
      />
      {isOther && <TextField label="Name of the policy" {...bound("policy")} />}
      <TextField
        label="Amount"
        prefix="$"
        inputMode="decimal"
        inputRef={props.amountRef}
        {...bound("amount")}
      />
      <fieldset class="claims-details">
        <legend class="eyebrow">Optional</legend>
        <div class="claims-date">
          <TextField label="Date" placeholder="Day, month and year" {...bound("date")} />
          <button
            type="button"
            class="button"
            onClick={() => form.set({ date: shortDate(localDate()) })}
          >
            Today
          </button>
        </div>
        <TextField label="Reference" {...bound("ref")} />
        <TextField label="Vehicle" {...bound("vehicle")} />
        <TextArea label="Note" rows={2} {...bound("note")} />
      </fieldset>
    </div>
  );
}
