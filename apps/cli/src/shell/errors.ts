import {
  describeProblem,
  type Failure,
  failure,
  isFailure,
  type Problem,
  problemOf,
  type Result,
} from "@reckoner/values";
import { printJsonError } from "./json.ts";
import { notice } from "./output.ts";
import { withFlags } from "./wording.ts";

const JOB_FAILED = 1;
const BAD_USAGE = 2;

/** Flags that cannot be used as they were given, alone or together. The status is 2. */
export function usageError(why: string | Problem, flag?: string): Failure {
  const { message, remedies } =
    typeof why === "string" ? { message: why, remedies: undefined } : why;
  return failure({ code: "bad-usage", message: flag ? `${flag}: ${message}` : message, remedies });
}

/** The value, or else the command ends with status 2: the problem lies in its arguments. */
export function orUsageError<Value>(result: Result<Value>, flag?: string): Value {
  if (result.ok) return result.value;
  throw usageError(result.problem, flag);
}

/** The value, or else the command ends with status 1: the job cannot be done. */
export function orFail<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw failure(result.problem);
}

/** Reports input that was rejected, and sets the status to 1, while the command carries on. */
export function reportProblem(problem: Problem, fileName?: string): void {
  notice(describeProblem(withFlags(problem), fileName));
  process.exitCode = JOB_FAILED;
}

/** The end of any command that throws. Only a fault of our own shows a stack trace. */
export function reportError(error: unknown, asJson: boolean): void {
  if (!isFailure(error)) throw error;
  process.exitCode = error.code === "bad-usage" ? BAD_USAGE : JOB_FAILED;
  const problem = withFlags(problemOf(error));
  notice([{ text: "error: ", tone: "bad" }, describeProblem(problem)]);
  if (asJson) printJsonError(problem);
}
