import type { JSX } from "preact";
import { WithCode } from "./with-code.tsx";

/** The hints asked for so far. A screen reader hears each as it comes. */
export function Hints(props: { readonly hints: readonly string[] }): JSX.Element {
  return (
    <div class="hints" aria-live="polite">
      {props.hints.map((hint, index) => (
        <p key={hint}>
          <span class="eyebrow">Hint {index + 1}</span>
          <span>
            <WithCode text={hint} />
          </span>
        </p>
      ))}
    </div>
  );
}
