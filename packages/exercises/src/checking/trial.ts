import type { RandomGenerator } from "@reckoner/randomness";
import type { Language } from "../languages/language.ts";
import { python } from "../languages/python.ts";
import type { Calls, RunError, Runner } from "../running/port.ts";
import type { Replay } from "../running/replay.ts";

/** What a check is given. */
export interface Trial {
  readonly code: string;
  /** Nothing for a program in some other language. */
  readonly language: Language | undefined;
  readonly run: Runner;
  /** For the check's own choices, and the seeds of its runs. */
  readonly random: RandomGenerator;
}

export interface Check {
  readonly title: string;
  /** It goes beyond the course, so it is shown but not needed. */
  readonly further?: boolean;
  /** It reads the source, so it needs to know the language. */
  readonly readsSource?: boolean;
  /** Throws `Wrong` to fail. */
  run(trial: Trial): Promise<void>;
}

export interface TranscriptLine {
  readonly printed: string;
  readonly typed?: string;
  /** This is where it went wrong. */
  readonly isMarked?: boolean;
}

/** Why a check failed. Backticks in `advice` mark code. */
export interface Fault {
  readonly call?: string;
  readonly expected?: string;
  readonly got?: string;
  readonly error?: RunError;
  readonly advice?: string;
  /** The run up to the fault, or what the call printed. */
  readonly transcript: readonly TranscriptLine[];
  /** To step through the same run. */
  readonly replay?: Replay;
}

export class Wrong extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super("A check failed.");
    this.fault = fault;
  }
}

export function further(check: Check): Check {
  return { ...check, further: true };
}

export function nextSeed({ random }: Trial): number {
  return random.integer(0, 2 ** 31);
}

/** Either spelling will do, in either language. */
export function callsTo(name: string, list: Calls["list"]): Calls {
  return { names: [name, python.spell(name)], list };
}
