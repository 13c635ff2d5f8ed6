import type { JSX } from "preact";
import { Mark } from "../../kit/mark.tsx";
import { route } from "../../kit/route.ts";
import { useStored } from "../../kit/storage/use-stored.ts";
import { PROGRESS, workOn } from "../progress.ts";

/** A link to each exercise by its number, with a tick on those that are solved. */
export function Steps(props: {
  readonly tasks: readonly { readonly id: string; readonly title: string }[];
  readonly current: string;
}): JSX.Element {
  const { value: progress } = useStored(PROGRESS);
  return (
    <nav class="exercise-steps" aria-label="Exercises">
      {props.tasks.map(({ id, title }, index) => (
        <a
          key={id}
          href={route(`exercises/${id}/`)}
          title={title}
          aria-current={id === props.current ? "page" : undefined}
        >
          {index + 1}
          <span class="visually-hidden">. {title}</span>
          {workOn(progress, id).solved && <Mark kind="right" label=", solved" />}
        </a>
      ))}
    </nav>
  );
}
