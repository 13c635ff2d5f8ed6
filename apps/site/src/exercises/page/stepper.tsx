import { LANGUAGES, type Step } from "@reckoner/exercises/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Ending } from "./run-console.tsx";
import type { Watched } from "./watching.ts";

const OUTPUT_SHOWN = 2000;

/** Goes forwards and back through a run, a line at a time. */
export function Stepper(props: {
  readonly watched: Watched;
  onAnswer(line: string): void;
}): JSX.Element {
  const { source, result, opensAtEnd } = props.watched;
  const { steps = [] } = result;
  const last = steps.length - 1;
  const [chosen, choose] = useState(opensAtEnd ? last : 0);
  const index = Math.max(0, Math.min(chosen, last));
  const step = steps[index];
  const output = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => output.current?.scrollTo({ top: output.current.scrollHeight }), [index]);
  if (step === undefined) return <Ending {...props} />;

  // The last step has no line of its own, unless the run stopped in the middle of one.
  const stoppedAt =
    result.error?.line ??
    (result.state === "ended" ? 0 : steps.findLast(({ line }) => line > 0)?.line);
  const line = index === last ? stoppedAt : step.line;
  const outcome =
    step.test === undefined ? undefined : LANGUAGES[source.language].literal(step.test);
  const printed = steps
    .slice(0, index + 1)
    .map((each) => each.printed)
    .join("");
  const go = (label: string, to: number, isMain = false): JSX.Element => (
    <button
      type="button"
      class={isMain ? "button primary" : "button"}
      aria-disabled={to < 0 || to > last || to === index}
      onClick={() => choose(Math.max(0, Math.min(to, last)))}
    >
      {label}
    </button>
  );

  return (
    <div class="stepper">
      <Listing code={source.code} line={line} outcome={outcome} />
      <div class="step-controls">
        {go("Back", index - 1)}
        {go("Next", index + 1, true)}
        {go("To the end", last)}
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={index}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
        <p class="aside" role="status">
          Step {formatCount(index + 1)} of {formatCount(steps.length)}
          {step.line > 0 && `: line ${step.line} is next.`}
          {outcome && ` Its test is ${outcome}.`}
        </p>
      </div>
      <div class="step-state">
        <Variables step={step} before={steps[index - 1]} />
        <figure>
          <figcaption class="eyebrow">Output so far</figcaption>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <pre ref={output} tabIndex={0}>
            {printed.slice(-OUTPUT_SHOWN)}
          </pre>
        </figure>
      </div>
      {index === last && <Ending {...props} />}
    </div>
  );
}

/** Numbered code, scrolled to keep one line in view. */
export function Listing(props: {
  readonly code: string;
  readonly line?: number;
  readonly outcome?: string;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, [props.line]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ol class="listing" ref={list} tabIndex={0} aria-label="The code">
      {props.code
        .trimEnd()
        .split("\n")
        .map((text, index) => (
          <li key={index} aria-current={index + 1 === props.line ? "step" : undefined}>
            <code>{text}</code>
            {index + 1 === props.line && props.outcome && (
              <b data-outcome={props.outcome.toLowerCase()}>{props.outcome}</b>
            )}
          </li>
        ))}
    </ol>
  );
}

/** Those that the last step changed stand out. */
function Variables({
  step,
  before,
}: {
  readonly step: Step;
  readonly before: Step | undefined;
}): JSX.Element {
  return (
    <div class="frames">
      {step.frames.map(({ name, variables }, depth) => (
        <figure key={depth}>
          <figcaption class="eyebrow">
            {name ? (
              <>
                In <code>{name}</code>
              </>
            ) : (
              "Variables"
            )}
          </figcaption>
          {variables.length === 0 && <p class="aside">None yet</p>}
          <dl>
            {variables.map(([variable, value]) => {
              const isSame = before?.frames[depth]?.variables.some(
                ([other, was]) => other === variable && was === value,
              );
              return (
                <div key={variable} class={isSame ? undefined : "changed"}>
                  <dt>{variable}</dt>
                  <dd>{value}</dd>
                </div>
              );
            })}
          </dl>
        </figure>
      ))}
    </div>
  );
}
