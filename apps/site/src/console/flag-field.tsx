import type { JSX } from "preact";
import { CheckField } from "../kit/fields/choice-field.tsx";
import { TextField } from "../kit/fields/text-field.tsx";
import type { Flag } from "./catalogue.ts";
import { type FlagTexts, isOn } from "./flags.ts";

export function FlagField(props: {
  readonly flag: Flag;
  readonly texts: FlagTexts;
  readonly error: string | undefined;
  readonly onChange: (text: string) => void;
}): JSX.Element {
  const { flag, texts, error, onChange } = props;
  const notes = { label: flag.label, hint: flag.hint, error };
  if (flag.kind === "switch") {
    const checked = isOn(texts, flag.name);
    return <CheckField {...notes} checked={checked} onChange={(on) => onChange(on ? "on" : "")} />;
  }

  const text = texts[flag.name] ?? "";
  return (
    <div class="flag">
      <TextField {...notes} value={text} onInput={onChange} />
      {flag.presets && (
        <div class="cluster">
          {flag.presets.map(({ label, value }) => (
            <button
              type="button"
              class="button small"
              key={label}
              aria-pressed={text === value}
              onClick={() => onChange(value)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
