import type { Problem } from "./result.ts";

/** A thrown problem: the job cannot go on, and the message is fit to show to a person. */
export type Failure = Error & Problem;

export function failure<Code extends string>(problem: Problem<Code>, cause?: unknown): Failure {
  const error = new Error(problem.message, cause === undefined ? undefined : { cause });
  return Object.assign(error, problem, { name: "Failure" });
}

/** Anything thrown as plain data, to print as JSON or to post from a worker. */
export function problemOf(error: unknown): Problem {
  if (!isFailure(error)) {
    const message = error instanceof Error ? error.message : String(error);
    return { code: errorCode(error) ?? "job-failed", message };
  }
  const { code, message, field, line, remedies } = error;
  return {
    code,
    message,
    ...(field && { field }),
    ...(line && { line }),
    ...(remedies && { remedies }),
  };
}

/** Goes by name and code, because each published package has its own copy of this module. */
export function isFailure(error: unknown, code?: string): error is Failure {
  const actual = errorCode(error);
  if (actual === undefined || (code !== undefined && actual !== code)) return false;
  return error instanceof Error && error.name === "Failure";
}

/** The `code` of anything thrown, such as `"input-ended"` or Node's `"ENOENT"`. */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null || !("code" in error)) return undefined;
  return typeof error.code === "string" ? error.code : undefined;
}
