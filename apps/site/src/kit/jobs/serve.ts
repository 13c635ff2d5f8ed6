import { type Problem, problemOf } from "@reckoner/values";

export type ReportProgress = (done: number, total?: number) => void;

/** What a worker can do. Inputs and outputs must survive `structuredClone`, but an input may hold a `MessagePort`. */
export type Jobs = Record<string, (input: never, report: ReportProgress) => unknown>;

export interface Progress {
  readonly done: number;
  readonly total?: number | undefined;
}

export type Reply = { readonly id: number } & (
  | { readonly progress: Progress }
  | { readonly output: unknown }
  | { readonly problem: Problem }
);

const REPORT_EVERY_MILLISECONDS = 50;

/** The whole of a worker's file: `export const jobs = serve({ … })`. The page imports its type. */
export function serve<Served extends Jobs>(jobs: Served): Served {
  const reply = (message: Reply): void => postMessage(message);

  addEventListener(
    "message",
    async ({ data }: MessageEvent<{ id: number; name: string; input: never }>) => {
      const { id, name, input } = data;
      let nextReport = 0;
      const report: ReportProgress = (done, total) => {
        if (Date.now() < nextReport) return;
        nextReport = Date.now() + REPORT_EVERY_MILLISECONDS;
        reply({ id, progress: { done, total } });
      };
      try {
        reply({ id, output: await jobs[name]?.(input, report) });
      } catch (error) {
        reply({ id, problem: problemOf(error) });
      }
    },
  );
  return jobs;
}
