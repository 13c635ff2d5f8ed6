import {
  type Advice,
  type Clue,
  formatClue,
  parseClues,
  parseVariantFields,
  type Variant,
  type VariantFields,
} from "@reckoner/mastermind";
import { methodNote } from "@reckoner/mastermind/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Answer } from "../kit/answer.tsx";
import { CopyCommand } from "../kit/copy.tsx";
import { ChoiceField } from "../kit/fields/choice-field.tsx";
import { errorOf } from "../kit/fields/text-field.tsx";
import { QueryStatus, useQuery } from "../kit/jobs/use-query.tsx";
import { Notice } from "../kit/notice.tsx";
import { Board, DraftRow, PlayedRow, Tray } from "./board/board.tsx";
import { type Draft, useDraft } from "./board/draft.ts";
import { Pegs } from "./board/pegs.tsx";
import { solver } from "./solver.ts";
import { VariantPicker, variantWords } from "./variant-picker.tsx";

type Fields = VariantFields & { readonly clues: string };

interface RealBoardProps {
  readonly fields: Fields;
  readonly onChange: (changes: Partial<Fields>) => void;
}

/** Help with a game played elsewhere: enter its guesses and pins, and see what is left. */
export function RealBoard(props: RealBoardProps): JSX.Element {
  const variant = parseVariantFields(props.fields);
  // Clues that do not suit another kind of game are kept, in case it was chosen by mistake.
  const picker = <VariantPicker fields={props.fields} onChange={props.onChange} />;
  return (
    <div class="game-table real-board">
      {variant.ok && (
        <Clues key={JSON.stringify(variant.value)} {...props} variant={variant.value} />
      )}
      <div class="real-board-kind">{picker}</div>
    </div>
  );
}

function Clues({ fields, onChange, variant }: RealBoardProps & { variant: Variant }): JSX.Element {
  const parsed = parseClues(fields.clues, variant);
  const clues = parsed.ok ? parsed.value : [];
  const job = useQuery(solver, "solve", { clues, variant });
  const { advice, conflictAt = [] } = job.output ?? {};
  const draft = useDraft(variant);
  const [pins, setPins] = useState({ white: 0, black: 0 });

  const setClues = (changed: readonly Clue[]): void =>
    onChange({ clues: changed.map(formatClue).join(" ") });
  const add = (): void => {
    const guess = draft.take();
    if (guess === undefined) return;
    setClues([...clues, { guess, pins }]);
    setPins({ white: 0, black: 0 });
  };
  const counts = Array.from({ length: variant.pegs + 1 }, (_, count) => ({
    value: String(count),
    label: String(count),
  }));
  // The number just chosen stands, and the other gives way if the two would not fit.
  const choose = (white: number, black: number): void => setPins({ white, black });
  const clear = (
    <button type="button" class="button" onClick={() => setClues([])}>
      Clear all
    </button>
  );

  return (
    <>
      <Board variant={variant}>
        <h2 class="board-title">Copy in each guess and its pins</h2>
        <ol class="board-rows">
          {clues.map((clue, index) => (
            <PlayedRow
              {...clue}
              key={index}
              mark={conflictAt.includes(index) ? "conflict" : undefined}
            >
              <span class="row-note">
                {conflictAt.includes(index) && <i>conflicts</i>}
                <button
                  type="button"
                  class="button small quiet"
                  aria-label={`Remove ${formatClue(clue)}`}
                  onClick={() => setClues(clues.toSpliced(index, 1))}
                >
                  Remove
                </button>
              </span>
            </PlayedRow>
          ))}
          <DraftRow draft={draft} pins={pins} isLive />
        </ol>
        <Tray variant={variant} draft={draft} playLabel="Add" onPlay={add} extra={clear}>
          <div class="pin-counts">
            <ChoiceField
              label="White pins"
              choices={counts}
              value={String(pins.white)}
              onChange={(count) => choose(+count, Math.min(pins.black, variant.pegs - +count))}
            />
            <ChoiceField
              label="Black pins"
              choices={counts}
              value={String(pins.black)}
              onChange={(count) => choose(Math.min(pins.white, variant.pegs - +count), +count)}
            />
          </div>
        </Tray>
      </Board>
      <div class="stack">
        <Notice tone="caution">
          {!parsed.ok &&
            `Your clues do not suit this game, and are left out. ${parsed.problem.message}`}
        </Notice>
        <Notice tone="bad">{errorOf(advice)}</Notice>
        <QueryStatus job={job} label="Searching" />
        {advice?.ok && <Possibilities advice={advice.value} draft={draft} />}
        <CopyCommand
          words={[
            "mastermind",
            "solve",
            ...variantWords(fields),
            ...clues.flatMap((clue) => ["--clue", formatClue(clue)]),
          ]}
        />
      </div>
    </>
  );
}

function Possibilities({ advice, draft }: { advice: Advice; draft: Draft }): JSX.Element {
  const { candidates, codes, guess, possible, method } = advice;
  return (
    <section class="sheet stack" aria-label="What is still possible">
      <div class="columns" style={{ "--column": "11rem" }}>
        <Answer label="Codes still possible" value={formatCount(candidates)} />
        <div class="suggestion">
          <p class="eyebrow">{candidates === 1 ? "The code" : `Best guess${methodNote(method)}`}</p>
          <Pegs row={guess} />
          {!possible && <p class="aside">It cannot be the code, but it tells you more.</p>}
          <button type="button" class="button small" onClick={() => draft.fill(guess)}>
            Put it on the board
          </button>
        </div>
      </div>
      {candidates > 1 && (
        <details open={candidates <= 50}>
          <summary>
            {codes.length < candidates ? `The first ${codes.length}` : "All of them"}
          </summary>
          <ul class="code-list">
            {codes.map((code) => (
              <li key={code}>
                <Pegs row={code} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
