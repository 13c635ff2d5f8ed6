import { type Assumption, formatCount, type Problem, type Remedy } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";

/** How a page offers one of a package's options. */
export interface Control {
  /** As its field is labelled. */
  readonly label: string;
  /** Its words for those values that are not their own. */
  readonly choices?: readonly { readonly value: string; readonly label: string }[];
}

/** A page's controls, by the names of the options. A remedy that it has no control for is not shown. */
export interface Settling {
  readonly controls: Readonly<Record<string, Control>>;
  settle(option: string, value: string): void;
}

const MOST_BUTTONS = 2;

/** Marks the field that a remedy with no values of its own leads to. */
export function ControlFor(props: {
  readonly option: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return <div data-option={props.option}>{props.children}</div>;
}

/** A problem or an assumption: its line, its message, and the controls that would settle it. */
export function Said(props: {
  readonly said: Omit<Problem, "code">;
  readonly settling?: Settling | undefined;
}): JSX.Element {
  const { said, settling } = props;
  return (
    <>
      {said.line !== undefined && <b>Line {formatCount(said.line)}: </b>}
      {said.message}
      {settling &&
        said.remedies?.map((remedy, index) => (
          <RemedyControl key={index} remedy={remedy} settling={settling} />
        ))}
    </>
  );
}

/** What an answer guessed or left out, to stand beside it. */
export function Assumptions(props: {
  readonly assumptions: readonly Assumption[];
  readonly settling?: Settling;
}): JSX.Element | null {
  if (props.assumptions.length === 0) return null;
  return (
    <ul class="assumptions" aria-label="What was assumed or left out">
      {props.assumptions.map((assumption) => (
        <li key={assumption.message}>
          <Said said={assumption} settling={props.settling} />
        </li>
      ))}
    </ul>
  );
}

function RemedyControl(props: {
  readonly remedy: Remedy;
  readonly settling: Settling;
}): JSX.Element | null {
  const { when, option, values = [] } = props.remedy;
  const { controls, settle } = props.settling;
  const control = controls[option];
  if (control === undefined) return null;
  const wordsFor = (value: string): string =>
    control.choices?.find((choice) => choice.value === value)?.label ?? value;

  return (
    <span class="remedy screen-only">
      {" "}
      {when}:{" "}
      {values.length === 0 && (
        <button type="button" class="button small" onClick={() => goTo(option)}>
          Go to “{control.label}”
        </button>
      )}
      {values.length > MOST_BUTTONS ? (
        <select
          aria-label={`${when}: ${control.label}`}
          onChange={({ currentTarget }) => settle(option, currentTarget.value)}
        >
          <option hidden>{control.label}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {wordsFor(value)}
            </option>
          ))}
        </select>
      ) : (
        values.map((value) => (
          <button
            key={value}
            type="button"
            class="button small"
            onClick={() => settle(option, value)}
          >
            {control.label}: {wordsFor(value)}
          </button>
        ))
      )}
    </span>
  );
}

function goTo(option: string): void {
  const field = document.querySelector<HTMLElement>(`[data-option="${option}"] :is(input, select)`);
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  field?.focus();
}
