import type { Assessment, Charge } from "@reckoner/stamp-duty";
import { describeSchedules, formatAmount, formatRateOn } from "@reckoner/stamp-duty/text";
import { formatDollars } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";
import { Answer, type WorkingLine } from "../../kit/answer.tsx";
import { CopyButton, CopyCommand } from "../../kit/copy.tsx";
import { linkTo } from "../../kit/url-state.ts";
import { type Entries, EXAMPLE } from "../form/entries.ts";
import type { Form } from "../form/form.ts";
import { DueStamp } from "./due-stamp.tsx";

/** The fields on the left and their sheet on the right. Further sections go beneath both. */
export function Calculator(props: {
  readonly form: Form;
  readonly fields: ComponentChildren;
  /** Nothing while an entry is wrong. */
  readonly sheet: ComponentChildren;
  /** The answer in brief, for where the fields fill a phone's screen. */
  readonly glance?: { readonly label: string; readonly dollars: number } | undefined;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="sections">
      <div class="split duty-calculator">
        <div class="screen-only">
          <div class="stack">{props.fields}</div>
          {props.glance && (
            <p class="duty-glance" aria-hidden="true">
              {props.glance.label} <strong>{formatDollars(props.glance.dollars)}</strong>
            </p>
          )}
        </div>
        {props.sheet ?? <BlankSheet form={props.form} />}
      </div>
      {props.children}
    </div>
  );
}

export function DutySheet(props: {
  readonly result: Assessment;
  readonly label: string;
  /** In dollars. */
  readonly answer: number;
  readonly about: string;
  readonly isPayable: boolean;
  /** What a shared link holds. It should give the date, so that it shows the same next year. */
  readonly shared: Entries;
  readonly command: readonly string[];
  readonly children: ComponentChildren;
}): JSX.Element {
  const { result } = props;
  return (
    <div class="stack">
      <div class="duty-sheet stack">
        <div class="duty-head">
          <Answer label={props.label} value={formatDollars(props.answer)} />
          <DueStamp due={props.isPayable ? result.due : undefined} />
          <p>{props.about}.</p>
        </div>
        {props.children}
        <ul class="duty-notes aside">
          {result.notes.map(({ message }) => (
            <li key={message}>{message}</li>
          ))}
          <li>
            {describeSchedules(result)} {result.disclaimer}
          </li>
        </ul>
      </div>
      <div class="duty-sharing screen-only">
        <CopyButton label="Copy link" text={() => linkTo(props.shared, EXAMPLE)} />
        <button type="button" class="button small" onClick={() => print()}>
          Print
        </button>
        <CopyCommand words={props.command} />
      </div>
    </div>
  );
}

export function stepsOf(charges: readonly Charge[]): WorkingLine[] {
  return charges.map((line) => ({
    kind: "step",
    label: (
      <>
        {formatRateOn(line)} {line.reason && <i>({line.reason})</i>}
      </>
    ),
    value: formatAmount(line),
  }));
}

function BlankSheet({ form }: { readonly form: Form }): JSX.Element {
  return (
    <div class="duty-sheet duty-blank stack">
      <p class="eyebrow">No answer yet</p>
      {[...new Set(form.errors.values())].map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}
