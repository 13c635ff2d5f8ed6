import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Choice } from "./fields/choice-field.tsx";

/** The parts of a page, one at a time. The children are the chosen part. */
export function Tabs<Value extends string>(props: {
  readonly label: string;
  readonly tabs: readonly Choice<Value>[];
  readonly value: string;
  readonly onChange: (value: Value) => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const count = props.tabs.length;
  const chosen = Math.max(
    props.tabs.findIndex(({ value }) => value === props.value),
    0,
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const moves = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: count - 1 };
    const move = Object.entries(moves).find(([key]) => key === event.key);
    if (move === undefined) return;
    event.preventDefault();
    const tab = document.getElementById(`${id}-${(move[1] + count) % count}`);
    tab?.focus();
    tab?.click();
  };

  return (
    <div>
      <div class="tabs screen-only" role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        {props.tabs.map(({ value, label }, index) => (
          <button
            type="button"
            role="tab"
            id={`${id}-${index}`}
            key={value}
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => props.onChange(value)}
          >
            {label}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${chosen}`}>
        {props.children}
      </div>
    </div>
  );
}
