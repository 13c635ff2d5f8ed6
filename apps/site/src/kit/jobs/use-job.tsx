import { type Problem, problemOf } from "@reckoner/values";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Notice } from "../notice.tsx";
import { Said, type Settling } from "../remedies.tsx";
import type { Jobs, Progress } from "./serve.ts";
import type { JobInput, JobOutput, WorkerClient } from "./worker-client.ts";

interface JobState<Output> {
  readonly status: "idle" | "running" | "done" | "failed" | "cancelled";
  readonly progress?: Progress;
  readonly output?: Output;
  readonly problem?: Problem;
}

export interface Job<Input, Output> extends JobState<Output> {
  /** Resolves to the output, or to nothing if it failed, was cancelled or was overtaken. */
  start(input: Input): Promise<Output | undefined>;
  cancel(): void;
  reset(): void;
}

/** One of a worker's jobs, as state. Only the latest start is shown. */
export function useJob<Served extends Jobs, Name extends keyof Served>(
  worker: WorkerClient<Served>,
  name: Name,
): Job<JobInput<Served[Name]>, JobOutput<Served[Name]>> {
  type Output = JobOutput<Served[Name]>;
  type State = JobState<Output>;
  const [state, setState] = useState<State>({ status: "idle" });
  const latest = useRef(0);

  return {
    ...state,
    async start(input): Promise<Output | undefined> {
      const run = ++latest.current;
      const show = (next: State): void => {
        if (run === latest.current) setState(next);
      };
      show({ status: "running" });
      try {
        const output: Output = await worker.run(name, input, (progress) =>
          show({ status: "running", progress }),
        );
        show({ status: "done", output });
        return run === latest.current ? output : undefined;
      } catch (error) {
        const problem = problemOf(error);
        show(
          problem.code === "cancelled" ? { status: "cancelled" } : { status: "failed", problem },
        );
        return undefined;
      }
    },
    cancel: worker.cancel,
    reset() {
      latest.current++;
      setState({ status: "idle" });
    },
  };
}

/** Progress and Cancel while a job runs, and the reason if it stopped short. */
export function JobStatus(props: {
  readonly job: JobState<unknown> & { cancel(): void };
  /** What is going on: `"Reading the file"`. */
  readonly label: string;
  readonly settling?: Settling;
}): JSX.Element | null {
  const { status, progress, problem, cancel } = props.job;
  if (problem) {
    return (
      <Notice tone="bad">
        <Said said={problem} settling={props.settling} />
      </Notice>
    );
  }
  if (status === "cancelled") return <Notice>Cancelled.</Notice>;
  if (status !== "running") return null;

  const amount = progress?.total ? { value: progress.done, max: progress.total } : {};
  return (
    <div class="job cluster">
      <span role="status">{props.label}…</span>
      <progress aria-label={props.label} {...amount} />
      <button type="button" class="button small" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
