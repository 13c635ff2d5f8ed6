import {
  advise,
  type Knockout,
  parsePastedNames,
  startKnockout,
  stepKnockout,
} from "@reckoner/arithmetic";
import { describeRound, shortSeed } from "@reckoner/arithmetic/text";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Answer } from "../../kit/answer.tsx";
import { TextArea } from "../../kit/fields/text-field.tsx";
import { Mark } from "../../kit/mark.tsx";
import { Notice } from "../../kit/notice.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import { KNOCKOUT, type SavedKnockout } from "../stored.ts";
import { NextButton, Quiz } from "./quiz.tsx";

export function KnockoutGame(): JSX.Element {
  const { value: saved, loaded, problem, update } = useStored(KNOCKOUT);
  const [isListing, setListing] = useState(false);
  const [takenBack, setTakenBack] = useState(0);
  const stage = useRef<HTMLDivElement>(null);
  const game = useMemo(() => replay(saved), [saved]);

  const start = (players: readonly string[]): void => {
    const fresh = { players, seed: Number(shortSeed()), answers: [] };
    update(() => fresh);
    setListing(false);
  };
  /** A change made on a screen that another tab has since overtaken is dropped. */
  const setAnswers = (answers: readonly number[]): void => {
    update((stored) =>
      stored.answers.length === saved.answers.length ? { ...stored, answers } : stored,
    );
  };
  const undo = (): void => {
    setAnswers(saved.answers.slice(0, -1));
    setTakenBack(takenBack + 1);
  };
  const toggleFullScreen = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();

  if (isListing) {
    return <ClassList players={saved.players} onStart={start} onCancel={() => setListing(false)} />;
  }
  const winner = game.outcome?.winner;
  const heading = `Level ${game.level}: ${game.players[game.marks.length]}`;
  return (
    <div class="stage stack" ref={stage}>
      <Notice tone="bad">{problem}</Notice>
      <Quiz
        key={`${saved.seed} ${takenBack}`}
        heading={winner === undefined ? heading : "We have a winner"}
        corner={<span class="aside">{plural(game.players.length, "player")} still in</span>}
        question={winner === undefined && loaded ? game.question : undefined}
        remark={game.outcome && describeRound(game.outcome, game.level)}
        takesFocus={takenBack > 0}
        advise={advise}
        onAnswer={({ given }) => setAnswers([...saved.answers, given])}
      >
        {winner !== undefined && (
          <div class="stack">
            <Answer label={`After level ${game.level}`} value={winner}>
              is the winner!
            </Answer>
            <NextButton label="Play again" onClick={() => start(saved.players)} />
          </div>
        )}
      </Quiz>
      <Roster everyone={saved.players} game={game} />
      <div class="cluster">
        <button type="button" class="button" disabled={saved.answers.length === 0} onClick={undo}>
          Undo
        </button>
        <button type="button" class="button" onClick={() => setListing(true)}>
          Paste a class list
        </button>
        {loaded && document.fullscreenEnabled && (
          <button type="button" class="button" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
      </div>
    </div>
  );
}

function replay({ players, seed, answers }: SavedKnockout): Knockout {
  return answers.reduce(
    (game, given) => (game.outcome?.winner === undefined ? stepKnockout(game, given) : game),
    startKnockout(players, seed),
  );
}

function Roster(props: {
  readonly everyone: readonly string[];
  readonly game: Knockout;
}): JSX.Element {
  const { players, marks } = props.game;
  const turns = new Map(players.map((name, turn) => [name, turn]));
  return (
    <ul class="roster" aria-label="Players">
      {props.everyone.map((name) => {
        const turn = turns.get(name);
        if (turn === undefined) {
          return (
            <li class="out" key={name}>
              <s>{name}</s>
              <span class="visually-hidden"> is out</span>
            </li>
          );
        }
        const kind = marks[turn] ? "right" : "wrong";
        return (
          <li key={name} aria-current={turn === marks.length}>
            {name} {turn < marks.length && <Mark kind={kind} label={kind} />}
          </li>
        );
      })}
    </ul>
  );
}

function ClassList(props: {
  readonly players: readonly string[];
  readonly onStart: (players: readonly string[]) => void;
  readonly onCancel: () => void;
}): JSX.Element {
  const [text, setText] = useState(props.players.join("\n"));
  const names = parsePastedNames(text);
  const where = !names.ok && names.problem.line ? `Line ${names.problem.line}: ` : "";
  return (
    <div class="narrow sheet stack">
      <TextArea
        label="Class list"
        hint="One name on each line. A column copied from a spreadsheet is fine."
        rows={10}
        value={text}
        error={names.ok ? undefined : where + names.problem.message}
        onInput={setText}
      />
      <div class="cluster">
        {names.ok && (
          <button type="button" class="button primary" onClick={() => props.onStart(names.value)}>
            Start with {plural(names.value.length, "player")}
          </button>
        )}
        <button type="button" class="button" onClick={props.onCancel}>
          Back to the game
        </button>
      </div>
    </div>
  );
}
