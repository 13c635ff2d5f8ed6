import type { Piece } from "@reckoner/exercises";
import type { LanguageId } from "@reckoner/exercises/text";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Mark } from "../../kit/mark.tsx";
import { Notice } from "../../kit/notice.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import { PROGRESS, pieceId, withWork, workOn } from "../progress.ts";
import { run } from "../running/run.ts";
import { LanguageField, useLanguage } from "./language-field.tsx";
import { Listing, Stepper } from "./stepper.tsx";
import { useWatching } from "./watching.ts";
import { WithCode } from "./with-code.tsx";

const REPLAY = { seed: 1, inputs: [], trace: true };

/** Short pieces whose output the learner predicts, and then steps through. */
export function ReadFirst(props: {
  readonly pieces: readonly Piece[];
  readonly nextHref: string;
}): JSX.Element {
  const { pieces } = props;
  const progress = useStored(PROGRESS);
  const { language, starting, choose } = useLanguage();
  const [chosen, setChosen] = useState<number>();
  const isRead = ({ id }: Piece): boolean => workOn(progress.value, pieceId(id)).solved;
  const index =
    chosen ??
    Math.max(
      0,
      pieces.findIndex((each) => !isRead(each)),
    );
  const [piece, following] = [pieces[index], pieces[index + 1]];

  function onRight({ id }: Piece): void {
    setChosen(index);
    progress.update((all) => withWork(all, pieceId(id), () => ({ solved: true })));
  }

  return (
    <div class="workbench read-first">
      <div class="exercise-heading">
        <nav class="exercise-steps" aria-label="Pieces">
          {pieces.map((each, at) => (
            <button
              type="button"
              key={each.id}
              aria-current={at === index ? "step" : undefined}
              onClick={() => setChosen(at)}
            >
              {at + 1}
              <span class="visually-hidden">. {each.title}</span>
              {isRead(each) && <Mark kind="right" label=", solved" />}
            </button>
          ))}
        </nav>
        <LanguageField value={language} onChange={choose} />
      </div>
      <Notice>{starting}</Notice>
      <Notice tone="bad">{progress.problem}</Notice>
      {piece && (
        <Prediction
          key={piece.id + language}
          piece={piece}
          language={language}
          onRight={() => onRight(piece)}
        >
          {following ? (
            <button type="button" class="button" onClick={() => setChosen(index + 1)}>
              Next: {following.title}
            </button>
          ) : (
            <a class="button" href={props.nextHref}>
              Now write one
            </a>
          )}
        </Prediction>
      )}
    </div>
  );
}

function Prediction(props: {
  readonly piece: Piece;
  readonly language: LanguageId;
  readonly children: JSX.Element;
  onRight(): void;
}): JSX.Element {
  const { piece, language } = props;
  const source = { language, code: piece.code[language] };
  const [guess, setGuess] = useState("");
  const { watched, watch, answer, isBusy, problem } = useWatching();
  const wordsIn = (text: string): string => String(text.toLowerCase().match(/[^\s,"']+/g));
  const output = watched?.result.outputs.join("");

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    watch(source, REPLAY);
    const result = await run(source, REPLAY).catch(() => undefined);
    if (result && wordsIn(result.outputs.join("")) === wordsIn(guess)) props.onRight();
  }

  return (
    <>
      <h2>{piece.title}</h2>
      {output !== undefined && (
        <div class="marking-heading" role="status">
          <p>
            <strong>
              {wordsIn(output) === wordsIn(guess) ? (
                "Right!"
              ) : (
                <>
                  Not quite: you said <code>{guess}</code>.
                </>
              )}
            </strong>{" "}
            It prints <code>{output.trim().replaceAll("\n", " ")}</code>.{" "}
            <WithCode text={piece.lesson} />
          </p>
          {props.children}
        </div>
      )}
      <section class="console sheet run-on-show" aria-label={piece.title} aria-busy={isBusy}>
        {watched ? (
          <Stepper watched={watched} onAnswer={answer} />
        ) : (
          <>
            <Listing code={source.code} />
            <form onSubmit={submit}>
              <label class="field">
                <span class="field-label">What will it print? Put a space between lines.</span>
                <input
                  required
                  readOnly={isBusy}
                  autocapitalize="off"
                  autocomplete="off"
                  value={guess}
                  onInput={(event) => setGuess(event.currentTarget.value)}
                />
              </label>
              <button type="submit" class="button primary">
                Run it
              </button>
            </form>
          </>
        )}
      </section>
      <Notice tone="bad">{problem}</Notice>
    </>
  );
}
