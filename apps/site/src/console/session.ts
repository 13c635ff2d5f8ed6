import type { Line } from "@reckoner/io";
import { type Problem, problemOf } from "@reckoner/values";
import { workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./console.worker.ts";
import type { FlagTexts } from "./flags.ts";
import type { Report } from "./worker-terminal.ts";

/** One line of the transcript. A question is one line, to which its answer is added. */
export interface Entry {
  readonly line: Line;
  readonly answer?: string;
  readonly isWarning?: boolean;
}

/** A run of a program, as the page shows it. */
export interface Run {
  readonly entries: readonly Entry[];
  readonly status: "working" | "asking" | "ended";
  /** A flag that the program refused, so that it never began. */
  readonly badFlag?: { readonly name: string; readonly message: string };
}

export interface Session {
  /** Answers are taken in order, so a quick typist may be ahead of the program. */
  answer(text: string | null): void;
  stop(): void;
}

export const NEW_RUN: Run = { entries: [], status: "working" };

/** Runs a program in a worker of its own, so that no calculation can hold up the page. */
export function startSession(program: string, flags: FlagTexts, show: (run: Run) => void): Session {
  const worker = workerClient<typeof jobs>(
    () => new Worker(new URL("./console.worker.ts", import.meta.url), { type: "module" }),
  );
  const { port1: keyboard, port2: port } = new MessageChannel();
  const typedAhead: (string | null)[] = [];
  let run = NEW_RUN;

  const advance = (next: Run): void => {
    const text = next.status === "asking" ? typedAhead.shift() : undefined;
    run = text === undefined ? next : afterAnswer(next, text ?? "");
    if (text !== undefined) keyboard.postMessage(text);
    show(run);
  };

  // The job's outcome may overtake the last lines of the transcript, which come by the port.
  const outcome = worker.run("play", { program, flags, port }).then(() => undefined, problemOf);
  const end = (problem: Problem | undefined): void => {
    if (problem?.code !== "cancelled") advance(afterEnd(run, problem));
  };
  keyboard.onmessage = ({ data }: MessageEvent<Report>) =>
    data.kind === "end" ? outcome.then(end) : advance(afterReport(run, data));
  outcome.then((problem) => problem?.code === "worker-failed" && end(problem));
  show(run);

  return {
    answer(text) {
      typedAhead.push(text);
      advance(run);
    },
    stop() {
      keyboard.close();
      worker.cancel();
    },
  };
}

function afterAnswer(run: Run, answer: string): Run {
  const question = run.entries.at(-1)?.line ?? "";
  return { entries: run.entries.with(-1, { line: question, answer }), status: "working" };
}

function afterReport(run: Run, report: Exclude<Report, { kind: "end" }>): Run {
  switch (report.kind) {
    case "say":
    case "warn":
      return adding(run, { line: report.line, isWarning: report.kind === "warn" }, "working");
    case "ask":
      return adding(run, { line: report.prompt }, "asking");
    case "time-up":
      return { ...run, status: "working" };
  }
}

function afterEnd(run: Run, problem: Problem | undefined): Run {
  if (problem === undefined) return { ...run, status: "ended" };
  const { field, message } = problem;
  const ended = adding(run, { line: message, isWarning: true }, "ended");
  return field === undefined ? ended : { ...ended, badFlag: { name: field, message } };
}

function adding(run: Run, entry: Entry, status: Run["status"]): Run {
  return { entries: [...run.entries, entry], status };
}
