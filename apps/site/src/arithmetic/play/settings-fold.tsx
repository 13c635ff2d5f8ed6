import { capitalised, describeSettings, type Settings } from "@reckoner/arithmetic/internal";
import type { Result } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";

/** Keeps the settings out of a child's way, unless something in them needs putting right. */
export function SettingsFold(props: {
  readonly settings: Result<Settings>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { settings } = props;
  return (
    <div>
      {settings.ok && (
        <p class="aside">
          {capitalised(describeSettings(settings.value))}. {settings.value.notes.join(" ")}
        </p>
      )}
      <details
        ref={(fold) => {
          if (fold && !settings.ok) fold.open = true;
        }}
      >
        <summary>Choose the questions</summary>
        <div class="stack">{props.children}</div>
      </details>
    </div>
  );
}
