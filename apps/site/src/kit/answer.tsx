import type { ComponentChildren, JSX } from "preact";

/** The largest thing on the page. A screen reader hears it when it changes. */
export function Answer(props: {
  readonly label: ComponentChildren;
  readonly value: string;
  /** A line beneath, to say what it means. */
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="answer" role="status">
      <p class="eyebrow">{props.label}</p>
      <p class="answer-value" style={{ "--length": props.value.length }}>
        {props.value}
      </p>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

export interface WorkingLine {
  readonly label: ComponentChildren;
  readonly value: ComponentChildren;
  /** A step is indented under its subtotal. The total is ruled off. */
  readonly kind?: "step" | "subtotal" | "total";
}

/** Ruled lines, with words on the left and figures on the right. */
export function Working({ lines }: { readonly lines: readonly WorkingLine[] }): JSX.Element {
  return (
    <dl class="working">
      {lines.map(({ label, value, kind }, index) => (
        <div class={kind} key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
