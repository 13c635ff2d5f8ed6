import type { ComponentChildren, JSX } from "preact";

/** Keeps the settings out of a child's way, unless something in them needs putting right. */
export function SettingsFold(props: {
  readonly hasProblem: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <details
      ref={(fold) => {
        if (fold && props.hasProblem) fold.open = true;
      }}
    >
      <summary>Choose the questions</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
