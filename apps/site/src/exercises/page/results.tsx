import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { Mark } from "../../kit/mark.tsx";
import type { Output } from "../running/conversation.ts";
import type { Marking } from "../running/mark.ts";
import { WithCode } from "./with-code.tsx";

const STOPS: Readonly<Record<string, string>> = {
  syntax: "Your code could not be read",
  threw: "Your code threw an error",
  "too-slow": "Your code took too long",
};

/** The run in a few words. */
export function verdictOf({ solved, checks, stopped }: Marking): string {
  if (solved) return "Solved";
  if (stopped !== undefined) return STOPS[stopped.code] ?? "Your code could not be checked";
  return `Not yet: ${checks.filter(({ passed }) => passed).length} of ${checks.length}`;
}

/** Each check with its mark, and beneath the one that failed, the call on which it did. */
export function Checks(props: {
  readonly titles: readonly string[];
  readonly marking: Marking | undefined;
}): JSX.Element {
  const { marking } = props;
  const passes = marking?.checks.map(({ passed }) => passed) ?? [];
  return (
    <>
      {marking?.stopped && !passes.includes(false) && <Fault marking={marking} />}
      <ol class="checks">
        {props.titles.map((title, index) => (
          <li key={title} class={passes[index] === undefined ? "unmarked" : undefined}>
            {passes[index] === undefined && <Mark kind="waiting" />}
            {passes[index] === true && <Mark kind="right" label="Passed: " />}
            {passes[index] === false && <Mark kind="wrong" label="Failed: " />}
            <span>{title}</span>
            {marking && passes[index] === false && <Fault marking={marking} />}
          </li>
        ))}
      </ol>
      {marking && <Printed output={marking.output} />}
    </>
  );
}

function Fault({ marking: { mismatch, stopped } }: { readonly marking: Marking }): JSX.Element {
  const lines = [
    ["Call", (mismatch ?? stopped)?.call],
    ["Expected", mismatch?.expected],
    ["Came back", mismatch?.got],
    [stopped?.line === undefined ? "Problem" : `Line ${stopped.line}`, stopped?.message],
  ];
  return (
    <div class="correction">
      <dl>
        {lines.map(
          ([label, text]) =>
            text !== undefined && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      {mismatch?.advice && (
        <p>
          <WithCode text={mismatch.advice} />
        </p>
      )}
    </div>
  );
}

function Printed({ output: { lines, flooded } }: { readonly output: Output }): JSX.Element | null {
  if (lines.length === 0) return null;
  const count = plural(lines.length, "line");
  return (
    <details class="printed" open={!flooded}>
      <summary>
        {flooded
          ? `Your code printed too much to show. See the first ${count}`
          : `Your code printed ${count}`}
      </summary>
      <pre>{lines.join("\n")}</pre>
    </details>
  );
}
