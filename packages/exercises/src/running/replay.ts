import type { Job, Outcome, Pause, Runner } from "./port.ts";

/** A job with all that has been typed so far. */
export interface Replay extends Job {
  readonly inputs: readonly (string | null)[];
}

export interface Replayed extends Outcome {
  /** What was printed before the first read, and after each. */
  readonly outputs: readonly string[];
}

/** The time of day, or the seconds taken, may differ from run to run and do no harm. */
function timeless(output: string): string {
  return output.replace(/\d+([:.]\d+)+/g, "");
}

/**
 * A worker cannot wait for a person, so a program that wants to read is stopped. It is then run
 * again from the top, with the same seed and one more answer.
 */
export function replaying(run: (replay: Replay) => Promise<Replayed>): Runner {
  return (job) => {
    const inputs: (string | null)[] = [];
    let seen: readonly string[] = [];
    return {
      async next(line): Promise<Pause> {
        if (line !== undefined) inputs.push(line);
        const { outputs, ...outcome } = await run({ ...job, inputs });
        const isSteady = seen.every(
          (output, index) => timeless(output) === timeless(outputs[index] ?? ""),
        );
        if (!isSteady && !outcome.error) {
          return { state: "ended", error: { kind: "unsteady" }, output: "" };
        }
        const output = outputs.slice(seen.length).join("");
        seen = outputs;
        return { ...outcome, output };
      },
      stop: async () => undefined,
    };
  };
}
