import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Settling } from "../remedies.tsx";
import type { Jobs } from "./serve.ts";
import { type Job, JobStatus, useJob } from "./use-job.tsx";
import type { JobInput, JobOutput, WorkerClient } from "./worker-client.ts";

/** Most answers come sooner than this, and a progress bar would only flicker. */
const PATIENCE_MILLISECONDS = 400;

export interface Query<Output> extends Omit<Job<never, Output>, "start" | "reset"> {
  retry(): void;
}

/**
 * Asks a worker, and asks again whenever the question changes. With no question it is idle. An
 * answer to an earlier question is never shown, and a long search for one is stopped.
 *
 * Questions are told apart by their JSON. One that has none, such as a file, needs an `identity`.
 */
export function useQuery<Served extends Jobs, Name extends keyof Served>(
  worker: WorkerClient<Served>,
  name: Name,
  question: JobInput<Served[Name]> | undefined,
  identity: unknown = JSON.stringify(question),
): Query<JobOutput<Served[Name]>> {
  const { start, reset, ...job } = useJob(worker, name);
  const [attempt, setAttempt] = useState(0);
  const [asked, setAsked] = useState<unknown>();

  useEffect(() => {
    setAsked(identity);
    if (question === undefined) return reset();

    let isPending = true;
    start(question).then(() => {
      isPending = false;
    });
    return () => {
      reset();
      if (isPending) worker.cancel();
    };
  }, [identity, attempt]);

  const retry = (): void => setAttempt((count) => count + 1);
  return asked === identity ? { ...job, retry } : { status: "idle", cancel: job.cancel, retry };
}

/** Progress and Cancel for an answer that is taking a while, and a way on from one that stopped. */
export function QueryStatus(props: {
  readonly job: Query<unknown>;
  readonly label: string;
  readonly settling?: Settling;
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
