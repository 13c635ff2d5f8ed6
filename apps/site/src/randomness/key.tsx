import type { ComponentChildren, JSX } from "preact";

const SHAPES = {
  dot: "M4 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  block: "M3 2h12v10H3z",
  line: "M0 7H18",
  interval: "M5 1h8M9 1v12M5 13h8",
};

/** One entry of a chart's legend: a small mark of the given class, and what it stands for. */
export function Key(props: {
  readonly shape: keyof typeof SHAPES;
  readonly mark: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="chance-key">
      <svg width="18" height="14" aria-hidden="true">
        <path class={props.mark} d={SHAPES[props.shape]} />
      </svg>
      {props.children}
    </span>
  );
}
