import type { JSX } from "preact";
import type { PageState } from "../fields.ts";
import { EntryField } from "./dice-fields.tsx";
import { PastedRolls } from "./pasted-rolls.tsx";
import { TappedRolls } from "./tapped-rolls.tsx";

/** Both ways of entering rolls add a form and a sheet to this layout. */
export function DiceTest({ state }: { readonly state: PageState }): JSX.Element {
  return (
    <div class="split chance-rolls">
      <EntryField state={state} />
      {state.fields.entry === "tap" ? <TappedRolls state={state} /> : <PastedRolls state={state} />}
    </div>
  );
}
