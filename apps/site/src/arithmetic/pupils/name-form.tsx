import { parseName } from "@reckoner/arithmetic";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TextField } from "../../kit/fields/text-field.tsx";

export function NameForm(props: {
  readonly label: string;
  readonly action: string;
  readonly onName: (name: string) => void;
  /** Other buttons. */
  readonly children?: ComponentChildren;
}): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const name = parseName(text);
    if (name.ok) props.onName(name.value);
    else setError(name.problem.message);
  };
  return (
    <form class="cluster field-and-buttons" onSubmit={submit}>
      <TextField label={props.label} value={text} error={error} inputRef={box} onInput={setText} />
      <button type="submit" class="button primary">
        {props.action}
      </button>
      {props.children}
    </form>
  );
}
