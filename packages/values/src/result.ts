import type { Remedy } from "./assumption.ts";

/** Why something that a person typed or saved cannot be used. */
export interface Problem<Code extends string = string> {
  /** Stable, for programs: `"not-money"`, `"no-such-date"`. */
  readonly code: Code;
  /** One line for a person, saying how to put it right. */
  readonly message: string;
  /** The input at fault, where there are several. */
  readonly field?: string;
  /** The line at fault, counted from 1, where the input is a file. */
  readonly line?: number;
  /** The options that would settle it, if any would. */
  readonly remedies?: readonly Remedy[];
}

/** A checked value, or the reason that there is none. */
export type Result<Value, Code extends string = string> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problem: Problem<Code> };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(
  code: Code,
  message: string,
  details?: Omit<Problem, "code" | "message">,
): Result<never, Code> {
  return { ok: false, problem: { code, message, ...details } };
}

/** For values that come from a program, not a person: there a problem is the caller's mistake. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new RangeError(result.problem.message);
}

/** A problem's message after its place: `claims.txt, line 3: …`. */
export function describeProblem(
  { line, message }: Omit<Problem, "code">,
  fileName?: string,
): string {
  const place = [fileName, line === undefined ? undefined : `line ${line}`].filter(Boolean);
  return place.length === 0 ? message : `${place.join(", ")}: ${message}`;
}
