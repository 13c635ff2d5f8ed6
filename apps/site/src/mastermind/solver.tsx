import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Job, JobStatus, useJob } from "../kit/jobs/use-job.tsx";
import { type JobInput, type JobOutput, workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./solver.worker.ts";

type Jobs = typeof jobs;

/** Most answers come sooner than this, and a progress bar would only flicker. */
const PATIENCE_MILLISECONDS = 700;

const solver = workerClient<Jobs>(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
);

export interface Solving<Output> extends Omit<Job<never, Output>, "start" | "reset"> {
  retry(): void;
}

/**
 * Asks the solver's worker, and asks again whenever the question changes. With no question it is
 * idle. An answer to an earlier question is never shown, and a long search for one is stopped.
 */
export function useSolver<Name extends keyof Jobs>(
  name: Name,
  question: JobInput<Jobs[Name]> | undefined,
): Solving<JobOutput<Jobs[Name]>> {
  const { start, reset, ...job } = useJob(solver, name);
  const [attempt, setAttempt] = useState(0);
  const [asked, setAsked] = useState<string>();
  const key = JSON.stringify(question);

  useEffect(() => {
    setAsked(key);
    if (question === undefined) return reset();
    let isPending = true;
    start(question).then(() => {
      isPending = false;
    });
    return () => {
      reset();
      if (isPending) solver.cancel();
    };
  }, [key, attempt]);

  const retry = (): void => setAttempt(attempt + 1);
  return asked === key ? { ...job, retry } : { status: "idle", cancel: job.cancel, retry };
}

/** Progress and Cancel for a search that is taking a while, and a way on from one that stopped. */
export function SolverStatus(props: {
  readonly job: Solving<unknown>;
  readonly label: string;
}): JSX.Element | null {
  const { status, retry } = props.job;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [status]);

  if (status === "running") return isSlow ? <JobStatus {...props} /> : null;
  if (status !== "cancelled" && status !== "failed") return null;
  return (
    <div class="cluster">
      <JobStatus {...props} />
      <button type="button" class="button small" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
