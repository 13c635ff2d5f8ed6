import { LANGUAGES, type LanguageId } from "@reckoner/exercises/text";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../kit/storage/use-stored.ts";
import { LANGUAGE } from "../progress.ts";
import { warmUp } from "../running/run.ts";

/** The learner's language, which all the exercises share. */
export function LanguageField(props: {
  readonly value: LanguageId;
  onChange(id: LanguageId): void;
}): JSX.Element {
  return (
    <fieldset class="choices languages">
      <legend class="visually-hidden">Language</legend>
      {Object.values(LANGUAGES).map(({ id, name }) => (
        <label class="button small" key={id}>
          <input
            type="radio"
            name="language"
            checked={id === props.value}
            onChange={() => props.onChange(id)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

interface Chosen {
  readonly language: LanguageId;
  readonly loaded: boolean;
  /** What to say while the language is starting. */
  readonly starting: string | undefined;
  choose(id: LanguageId): void;
}

/** For a page that runs code: the language is started as soon as it is known. */
export function useLanguage(): Chosen {
  const { value: language, loaded, update } = useStored(LANGUAGE);
  const [started, setStarted] = useState<LanguageId>();
  useEffect(() => {
    // A run will meet the same failure, and say so.
    if (loaded)
      warmUp(language)
        .catch(() => undefined)
        .then(() => setStarted(language));
  }, [language, loaded]);

  const isStarting = loaded && started !== language && language === "python";
  return {
    language,
    loaded,
    starting: isStarting ? "Starting Python. The first time, it is a download of 6 MB." : undefined,
    choose: (id) => update(() => id),
  };
}
