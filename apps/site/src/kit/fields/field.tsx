import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface FieldProps {
  readonly label: ComponentChildren;
  readonly hint?: ComponentChildren;
  /** Shown beside the field, which keeps what was entered. */
  readonly error?: string | undefined;
}

interface Control {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

/** The attributes that tie a control to its label and notes. */
export function useControl({ hint, error }: FieldProps): Control {
  const id = useId();
  return {
    id,
    "aria-describedby": hint ? `${id}-error ${id}-hint` : `${id}-error`,
    "aria-invalid": error !== undefined,
  };
}

/** The error's place is always there, so that a screen reader announces it when it fills. */
export function FieldNotes({ id, hint, error }: FieldProps & { readonly id: string }): JSX.Element {
  return (
    <>
      <p class="field-error" id={`${id}-error`} aria-live="polite">
        {error}
      </p>
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </>
  );
}

export function Field(
  props: FieldProps & { readonly children: (control: Control) => ComponentChildren },
): JSX.Element {
  const control = useControl(props);
  return (
    <div class="field">
      <label class="field-label" for={control.id}>
        {props.label}
      </label>
      <div class="field-box">{props.children(control)}</div>
      <FieldNotes {...props} id={control.id} />
    </div>
  );
}
