import { failure, isFailure, type Problem } from "@reckoner/values";
import { transform } from "sucrase";
import type { Attempt, Exercise, Mismatch } from "../checking/exercise.ts";
import { showCall } from "../checking/show.ts";
import { type Conversation, converse, type Output } from "./conversation.ts";

/** How a run of the learner's code went. */
export interface Marking {
  readonly solved: boolean;
  /** A check that was not reached has no `passed`. */
  readonly checks: readonly { readonly title: string; readonly passed?: boolean }[];
  /** From the first check that failed. */
  readonly mismatch?: Omit<Mismatch, "args"> & { readonly call: string };
  /** Why the code did not run to its end, and in which call. */
  readonly stopped?: Problem & { readonly call?: string };
  readonly output: Output;
}

/** Runs the checks in order, up to the first that fails, on code in the sandbox behind `port`. */
export async function mark(exercise: Exercise, code: string, port: MessagePort): Promise<Marking> {
  const sandbox = await converse(port);
  const passes: boolean[] = [];
  let call: string | undefined;

  const attempt: Attempt = (args, times) => {
    call = showCall(exercise.name, args);
    return sandbox.ask({ kind: "call", args, times });
  };
  const marking = (fault?: Pick<Marking, "mismatch" | "stopped">): Marking => ({
    solved: fault === undefined,
    checks: exercise.checks.map(({ title }, index) => ({ title, passed: passes[index] })),
    output: sandbox.output(),
    ...fault,
  });

  try {
    await load(sandbox, exercise.name, code);
    for (const check of exercise.checks) {
      const found = await check.run(attempt);
      passes.push(found === undefined);
      if (found === undefined) continue;
      const { args, ...mismatch } = found;
      return marking({ mismatch: { ...mismatch, call: showCall(exercise.name, args) } });
    }
    return marking();
  } catch (error) {
    if (!isFailure(error)) throw error;
    if (call !== undefined) passes.push(false);
    return marking({
      stopped: { code: error.code, message: error.message, line: error.line, call },
    });
  }
}

async function load(sandbox: Conversation, name: string, typeScript: string): Promise<void> {
  const [found] = await sandbox.ask({ kind: "load", code: withoutTypes(typeScript), name });
  if (found) return;
  const message = `There is no function called ${name}. The checks look for it by that name.`;
  throw failure({ code: "no-function", message });
}

/** Types are taken out, not checked. Every line stays where it was. */
function withoutTypes(code: string): string {
  try {
    return transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true })
      .code;
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    const [, message = text, line] = /^(.*) \((\d+):\d+\)$/.exec(text) ?? [];
    throw failure({ code: "syntax", message, line: line === undefined ? undefined : Number(line) });
  }
}
