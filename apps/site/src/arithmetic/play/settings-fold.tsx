import type { Settings } from "@reckoner/arithmetic";
import { capitalised, describeSettings } from "@reckoner/arithmetic/text";
import type { Result } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";

/** Keeps the settings out of a child's way, unless something in them needs putting right. */
export function SettingsFold(props: {
  readonly game: Result<{ readonly settings: Settings }>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { game } = props;
  return (
    <div>
      {game.ok && (
        <p class="aside">
          {capitalised(describeSettings(game.value.settings))}.{" "}
          {game.value.settings.notes.join(" ")}
        </p>
      )}
      <details
        ref={(fold) => {
          if (fold && !game.ok) fold.open = true;
        }}
      >
        <summary>Choose the questions</summary>
        <div class="stack">{props.children}</div>
      </details>
    </div>
  );
}
