import { describeError, LANGUAGES, revived, show, showCall } from "@reckoner/exercises/text";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../console/session.ts";
import { Transcript } from "../../console/transcript.tsx";
import { TextField } from "../../kit/fields/text-field.tsx";
import type { Watched } from "./watching.ts";
import { WithCode } from "./with-code.tsx";

interface Props {
  readonly watched: Watched;
  onAnswer(line: string): void;
}

/** The learner's own code at work, with no checks, and the files that it has written. */
export function RunConsole(props: Props): JSX.Element {
  const { replay, result } = props.watched;
  const entries = result.outputs.flatMap((output, index): Entry[] => {
    const answer = index < result.outputs.length - 1 ? (replay.inputs[index] ?? "") : undefined;
    const lines = output.split("\n");
    return lines.map((line, at) => (at === lines.length - 1 ? { line, answer } : { line }));
  });
  const isAsking = result.state === "reading";
  if (!isAsking && entries.at(-1)?.line === "") entries.pop();

  return (
    <>
      <Transcript run={{ entries, status: isAsking ? "asking" : "ended" }} />
      <Ending {...props} />
      {Object.entries(result.files ?? {}).map(([name, text]) => (
        <figure class="written" key={name}>
          <figcaption class="eyebrow">{name}</figcaption>
          <pre>{text.slice(-2000) || "Empty so far"}</pre>
        </figure>
      ))}
    </>
  );
}

/** Where a run has got to: a question to answer, an error, or its end. */
export function Ending({ watched: { source, replay, result }, onAnswer }: Props): JSX.Element {
  const language = LANGUAGES[source.language];
  const { error, state, values } = result;
  if (error) {
    return (
      <div class="correction" role="status">
        <dl>
          <div>
            <dt>{error.line ? `Line ${error.line}` : "Problem"}</dt>
            <dd>{describeError(error)}</dd>
          </div>
        </dl>
        <Advice text={language.explain(error, source.code)} />
      </div>
    );
  }
  if (state === "reading") return <AnswerForm onAnswer={onAnswer} takesFocus={!replay.trace} />;

  const call =
    replay.calls &&
    showCall(replay.calls.names[0] ?? "", replay.calls.list.at(-1)?.args ?? [], language);
  return (
    <p class="aside run-ending" role="status">
      {state === "out-of-steps" &&
        "Stepping stops after 2,000 steps. If the run should be shorter, look for a loop that never ends."}
      {state === "ended" && !call && "The program has ended."}
      {state === "ended" && call && (
        <>
          <code>{call}</code> returned <code>{show(revived(values?.at(-1)), language)}</code>
        </>
      )}
    </p>
  );
}

export function Advice({ text }: { readonly text: string | undefined }): JSX.Element | null {
  return text === undefined ? null : (
    <p>
      <WithCode text={text} />
    </p>
  );
}

function AnswerForm({
  onAnswer,
  takesFocus,
}: Pick<Props, "onAnswer"> & { takesFocus: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onAnswer(field.current?.value ?? "");
    setTyped("");
  };
  return (
    <form onSubmit={submit}>
      <TextField label="Type here" value={typed} onInput={setTyped} inputRef={field} />
      <button type="submit" class="button primary">
        Enter
      </button>
    </form>
  );
}
