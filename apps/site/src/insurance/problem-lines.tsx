import { formatCount, type Problem } from "@reckoner/values";
import type { JSX } from "preact";
import { Said, type Settling } from "../kit/remedies.tsx";

const SHOWN_AT_FIRST = 5;
const MOST_SHOWN = 1000;

interface Props {
  readonly problems: readonly Omit<Problem, "code">[];
  readonly settling?: Settling;
}

/** What is wrong with lines of a file: the first few, and the rest behind a fold. */
export function ProblemLines({ problems, settling }: Props): JSX.Element {
  const rest = problems.slice(SHOWN_AT_FIRST, MOST_SHOWN);
  return (
    <>
      <Lines problems={problems.slice(0, SHOWN_AT_FIRST)} settling={settling} />
      {rest.length > 0 && (
        <details>
          <summary>Show the next {formatCount(rest.length)}</summary>
          <Lines problems={rest} />
        </details>
      )}
    </>
  );
}

function Lines({ problems, settling }: Props): JSX.Element {
  return (
    <ul class="claims-problems">
      {problems.map((problem, index) => (
        <li key={index}>
          <Said said={problem} settling={settling} />
        </li>
      ))}
    </ul>
  );
}
