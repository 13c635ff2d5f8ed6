import type { JSX } from "preact";

const STROKES = {
  right: "M3 13.5c2.2 1.5 4 3.6 5.5 6.5C11.5 13 16 7.5 21.5 3.5",
  wrong: "M5.5 5c4.5 4 9 9 13 14.5M19 4.5C14 9 9.5 14 5 19.5",
  waiting: "M12 12h.01",
};

/** A tick or a cross, as a teacher's pen makes it, or a dot where there is neither yet. */
export function Mark(props: {
  readonly kind: keyof typeof STROKES;
  /** What a screen reader says for it. */
  readonly label?: string;
}): JSX.Element {
  return (
    <span class={`pen-mark ${props.kind}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={STROKES[props.kind]} pathLength={1} />
      </svg>
      {props.label && <span class="visually-hidden">{props.label}</span>}
    </span>
  );
}
