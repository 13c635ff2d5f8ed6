import { type Dice, parseDice } from "@reckoner/randomness";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChoiceField } from "../../kit/fields/choice-field.tsx";
import type { PageState } from "../fields.ts";

const ENTRIES = [
  { value: "paste", label: "Paste a list" },
  { value: "tap", label: "Tap as you roll" },
] as const;

const OFFERED = ["d6", "2d6", "d4", "d8", "d10", "d12", "d20"];

/** The dice of that name, unless a link names some that the page does not offer. */
export function useDice(name: string): Dice | undefined {
  const dice = useMemo(() => parseDice(name), [name]);
  return dice.ok && OFFERED.includes(name) ? dice.value : undefined;
}

export function EntryField({ state }: { readonly state: PageState }): JSX.Element {
  return (
    <ChoiceField
      label="How to enter the rolls"
      choices={ENTRIES}
      value={state.fields.entry === "tap" ? "tap" : "paste"}
      onChange={(entry) => state.update({ entry })}
    />
  );
}

export function DiceField(props: {
  readonly state: PageState;
  readonly dice: Dice | undefined;
}): JSX.Element {
  return (
    <div class="chance-dice">
      <ChoiceField
        label="Dice"
        hint="A d6 has six faces. 2d6 is the total of two."
        choices={OFFERED.map((value) => ({ value, label: value }))}
        value={props.dice?.name ?? ""}
        error={props.dice ? undefined : "Choose one of these."}
        onChange={(dice) => props.state.update({ dice })}
      />
    </div>
  );
}
