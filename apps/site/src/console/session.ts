import type { Line } from "@reckoner/io";
import type { FlagTexts } from "./flags.ts";
import type { Report, Request } from "./messages.ts";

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
  const worker = new Worker(new URL("./console.worker.ts", import.meta.url), { type: "module" });
  const send = (request: Request): void => worker.postMessage(request);
  const typedAhead: (string | null)[] = [];
  let run = NEW_RUN;

  const advance = (next: Run): void => {
    const text = next.status === "asking" ? typedAhead.shift() : undefined;
    run = text === undefined ? next : afterAnswer(next, text ?? "");
    if (text !== undefined) send({ kind: "answer", text });
    show(run);
  };

  worker.onmessage = ({ data }: MessageEvent<Report>) => advance(afterReport(run, data));
  worker.onerror = () => {
    const problem = { message: "The program could not be loaded. Reload the page to try again." };
    advance(afterReport(run, { kind: "end", problem }));
  };
  send({ kind: "start", program, flags });
  show(run);

  return {
    answer(text) {
      typedAhead.push(text);
      advance(run);
    },
    stop() {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}

function afterAnswer(run: Run, answer: string): Run {
  const question = run.entries.at(-1)?.line ?? "";
  return { entries: run.entries.with(-1, { line: question, answer }), status: "working" };
}

function afterReport(run: Run, report: Report): Run {
  const adding = (entry: Entry, status: Run["status"]): Run => ({
    entries: [...run.entries, entry],
    status,
  });
  switch (report.kind) {
    case "say":
    case "warn":
      return adding({ line: report.line, isWarning: report.kind === "warn" }, "working");
    case "ask":
      return adding({ line: report.prompt }, "asking");
    case "time-up":
      return { ...run, status: "working" };
    case "end": {
      if (report.problem === undefined) return { ...run, status: "ended" };
      const { field, message } = report.problem;
      const ended = adding({ line: message, isWarning: true }, "ended");
      return field === undefined ? ended : { ...ended, badFlag: { name: field, message } };
    }
  }
}
