import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";

const SHOWN_AT_FIRST = 5;
const MOST_SHOWN = 1000;

interface LineProblem {
  readonly line?: number;
  readonly message: string;
}

/** What is wrong with lines of a file: the first few, and the rest behind a fold. */
export function ProblemLines({
  problems,
}: {
  readonly problems: readonly LineProblem[];
}): JSX.Element {
  const rest = problems.slice(SHOWN_AT_FIRST, MOST_SHOWN);
  return (
    <>
      <Lines problems={problems.slice(0, SHOWN_AT_FIRST)} />
      {rest.length > 0 && (
        <details>
          <summary>Show the next {formatCount(rest.length)}</summary>
          <Lines problems={rest} />
        </details>
      )}
    </>
  );
}

function Lines({ problems }: { readonly problems: readonly LineProblem[] }): JSX.Element {
  return (
    <ul class="claims-problems">
      {problems.map(({ line, message }, index) => (
        <li key={index}>
          {line !== undefined && <b>Line {formatCount(line)}: </b>}
          {message}
        </li>
      ))}
    </ul>
  );
}
