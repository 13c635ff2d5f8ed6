import { parseRolls, planRolls, suggestedRolls } from "@reckoner/randomness/batteries";
import { formatPercent } from "@reckoner/randomness/text";
import { orThrow, plural } from "@reckoner/values";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { errorOf, TextField } from "../../kit/fields/text-field.tsx";
import { Notice } from "../../kit/notice.tsx";
import { Backup } from "../../kit/storage/backup.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import type { PageState } from "../fields.ts";
import { DiceField, useDice } from "./dice-fields.tsx";
import { RollPad } from "./roll-pad.tsx";
import { ROLLS_FILE, RollsVerdict } from "./rolls-verdict.tsx";
import { isComplete, type RollSession, STORED_ROLLS, withRoll } from "./stored-rolls.ts";

/** More of a file than this is too long for `parseRolls`, and need not be read to be refused. */
const MOST_BYTES_READ = 100_000;

/** The first tap fixes the dice and the number of rolls. The verdict waits for the last. */
export function TappedRolls({ state }: { readonly state: PageState }): JSX.Element {
  const stored = useStored(STORED_ROLLS);
  const [typed, setTyped] = useState<string>();
  const begun = stored.value;
  const dice = useDice(begun?.dice ?? state.fields.dice);
  const wanted = `${begun?.planned ?? typed ?? (dice ? suggestedRolls(dice) : "")}`;
  const plan = dice && planRolls(wanted, dice);
  const fresh =
    dice && plan?.ok ? { dice: dice.name, planned: plan.value.planned, rolls: [] } : undefined;
  const session = begun ?? fresh;

  const agreesToLose = (): boolean =>
    !begun ||
    confirm(
      `Forget the ${plural(begun.rolls.length, "roll")} so far? They cannot be brought back.`,
    );

  const restore = async (file: File): Promise<string | undefined> => {
    if (!dice || !session) throw new Error("Choose the dice and the number of rolls first.");
    const rolls = orThrow(parseRolls(await file.slice(0, MOST_BYTES_READ).text(), dice));
    if (!agreesToLose()) return undefined;
    const isSaved = await stored.update(() => ({
      ...session,
      planned: Math.max(session.planned, rolls.length),
      rolls,
    }));
    return isSaved ? `Restored ${plural(rolls.length, "roll")}.` : undefined;
  };

  return (
    <>
      <fieldset class="stack chance-plan" aria-label="Your plan" disabled={begun !== null}>
        <DiceField state={state} dice={dice} />
        <TextField
          label="How many rolls will you make?"
          inputMode="numeric"
          value={wanted}
          error={errorOf(plan)}
          hint={
            plan?.ok &&
            `That gives an even chance of catching a value that comes up ${formatPercent(plan.value.missedShare, 0)} of the time instead of ${formatPercent(plan.value.fairShare, 0)}. Your first tap fixes it.`
          }
          onInput={setTyped}
        />
      </fieldset>

      <div class="sheet stack">
        {session && isComplete(session) && (
          <RollsVerdict dice={session.dice} rolls={session.rolls} />
        )}
        {dice && session && !isComplete(session) && stored.loaded && (
          <RollPad
            dice={dice}
            session={session}
            onRoll={(roll) =>
              stored.update((latest) => addTo(latest ?? session, session.dice, roll))
            }
          />
        )}
        {!session && <p class="aside">Mend what is marked to begin.</p>}
        <Notice tone="bad">{stored.problem}</Notice>
        {begun && (
          <p class="cluster">
            <button type="button" class="button small" onClick={() => stored.update(withoutLast)}>
              Undo the last roll
            </button>
            <button
              type="button"
              class="button small quiet"
              onClick={() => agreesToLose() && stored.update(() => null)}
            >
              Start again
            </button>
          </p>
        )}
      </div>

      <Backup
        of={STORED_ROLLS.key}
        fileName={ROLLS_FILE}
        content={() => (begun?.rolls ?? []).map((roll) => `${roll}\n`).join("")}
        onRestore={restore}
      />
    </>
  );
}

/** Another tab may have started on other dice meanwhile. */
function addTo(session: RollSession, dice: string, roll: number): RollSession {
  return session.dice === dice ? withRoll(session, roll) : session;
}

function withoutLast(session: RollSession | null): RollSession | null {
  return session && session.rolls.length > 1
    ? { ...session, rolls: session.rolls.slice(0, -1) }
    : null;
}
