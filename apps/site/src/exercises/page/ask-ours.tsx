import type { Exercise } from "@reckoner/exercises";
import { LANGUAGES, type Language, type Parameter, show, showCall } from "@reckoner/exercises/text";
import { accept, type Result, refuse } from "@reckoner/values";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ChoiceField } from "../../kit/fields/choice-field.tsx";
import { errorOf, TextField } from "../../kit/fields/text-field.tsx";
import { messageOf, Notice } from "../../kit/notice.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import { LANGUAGE } from "../progress.ts";

/** What can be drawn of a parameter before the exercise has loaded. */
export type Blank = Omit<Parameter<unknown>, "parse">;

/** In characters. A longer result is set smaller. */
const LONG_RESULT = 30;

/** A form that calls the package's own function with whatever the learner likes. */
export function AskOurs(props: {
  readonly id: string;
  readonly blanks: readonly Blank[];
  readonly isRandom: boolean;
}): JSX.Element {
  const [exercise, setExercise] = useState<Exercise>();
  const [problem, setProblem] = useState<string>();
  const [texts, setTexts] = useState(props.blanks.map(({ example }) => example));

  useEffect(() => {
    import("@reckoner/exercises").then(
      ({ findExercise }) => setExercise(findExercise(props.id)),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }, [props.id]);

  const language = LANGUAGES[useStored(LANGUAGE).value];
  const { args, reply } = useMemo(() => {
    const parsed = exercise?.model?.parameters.map(({ parse }, at) => parse(texts[at] ?? "")) ?? [];
    return { args: parsed, reply: exercise && ask(exercise, parsed, language) };
  }, [exercise, texts, language]);

  return (
    <div class="stack">
      <div class="arguments">
        {props.blanks.map(({ name, hint, choices, inputMode }, at) => {
          const field = {
            label: <code>{name}</code>,
            hint,
            value: texts[at] ?? "",
            error: errorOf(args[at]),
          };
          const set = (text: string): void => setTexts(texts.with(at, text));
          return choices ? (
            <ChoiceField
              key={name}
              {...field}
              choices={choices.map((value) => ({ value, label: value }))}
              onChange={set}
            />
          ) : (
            <TextField key={name} {...field} inputMode={inputMode} onInput={set} />
          );
        })}
      </div>
      <div class="our-reply" role="status">
        {reply?.ok && (
          <>
            <code>{reply.value.call}</code>
            <code class={reply.value.result.length > LONG_RESULT ? "returned long" : "returned"}>
              {reply.value.result}
            </code>
          </>
        )}
        {reply?.ok === false && <p class="field-error">{reply.problem.message}</p>}
        {reply === undefined && exercise && (
          <p class="aside">Put the arguments right to see the result.</p>
        )}
      </div>
      {props.isRandom && (
        <p>
          <button type="button" class="button small" onClick={() => setTexts([...texts])}>
            Call it again
          </button>
        </p>
      )}
      <Notice tone="bad">{problem}</Notice>
    </div>
  );
}

function ask(
  { name = "", model }: Exercise,
  parsed: readonly Result<unknown>[],
  language: Language,
): Result<{ call: string; result: string }> | undefined {
  const args = parsed.flatMap((argument) => (argument.ok ? [argument.value] : []));
  if (args.length < parsed.length) return undefined;
  try {
    return accept({
      call: showCall(name, args, language),
      result: show(model?.ours(...args), language),
    });
  } catch (error) {
    return refuse("refused", messageOf(error));
  }
}
