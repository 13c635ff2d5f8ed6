import { parseRolls } from "@reckoner/randomness/batteries";
import { exampleRolls } from "@reckoner/randomness/testing";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChoiceField } from "../../kit/fields/choice-field.tsx";
import { errorOf, TextArea } from "../../kit/fields/text-field.tsx";
import type { PageState } from "../fields.ts";
import { DiceField, useDice } from "./dice-fields.tsx";
import { RollsVerdict } from "./rolls-verdict.tsx";

/** What was typed is kept while an example is shown. */
const SOURCES = [
  { value: "fair", label: "Fair example" },
  { value: "loaded", label: "Loaded one" },
  { value: "", label: "My own" },
] as const;

export function PastedRolls({ state }: { readonly state: PageState }): JSX.Element {
  const dice = useDice(state.fields.dice);
  const { example, rolls: typed } = state.fields;
  const isExample = example === "fair" || example === "loaded";
  const text = useMemo(
    () => (isExample && dice ? exampleRolls(dice, example).join(" ") : typed),
    [dice, example, typed],
  );
  const rolls = useMemo(() => dice && parseRolls(text, dice), [dice, text]);

  return (
    <>
      <div class="stack">
        <DiceField state={state} dice={dice} />
        <ChoiceField
          label="Whose rolls"
          choices={SOURCES}
          value={isExample ? example : ""}
          onChange={(source) => state.update({ example: source })}
        />
        <div class="chance-list">
          <TextArea
            label="Rolls, in the order that they came"
            hint="Put spaces or commas between them. Settle on a number of rolls first: stopping when it looks bad raises false alarms."
            rows={6}
            value={text}
            error={text === "" ? undefined : errorOf(rolls)}
            onInput={(entered) => state.update({ rolls: entered, example: "" })}
          />
        </div>
      </div>
      <div class="sheet stack">
        {dice && rolls?.ok ? (
          <RollsVerdict dice={dice.name} rolls={rolls.value} madeUp={isExample} />
        ) : (
          <p class="aside">
            {text === ""
              ? "Enter some rolls to get a verdict."
              : "Mend what is marked to get a verdict."}
          </p>
        )}
      </div>
    </>
  );
}
