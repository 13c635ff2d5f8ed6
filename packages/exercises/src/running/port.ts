// The one port between the checks and a learner's code. The site's sandbox and the command's child
// processes are its adapters. All of this is JSON, since it crosses to another process or language.

/** By name. */
export type Files = Readonly<Record<string, string>>;

/** One run of the learner's code, in an empty folder of its own. */
export interface Job {
  /** Fixes the code's own random numbers. */
  readonly seed: number;
  /** What the folder holds to begin with. */
  readonly files?: Files;
  /** Calls a function instead of running the program. Only the very last call may read. */
  readonly calls?: Calls;
  /** Records each step of the program, or of its last call. */
  readonly trace?: boolean;
}

export interface Calls {
  /** The function may have any of these. */
  readonly names: readonly string[];
  readonly list: readonly { readonly args: readonly unknown[]; readonly times: number }[];
}

/** Why code did not run to its end. */
export interface RunError {
  readonly kind:
    | "syntax"
    | "threw"
    | "too-slow"
    | "flooded"
    | "no-function"
    | "left-child"
    | "unsteady";
  /** The language's own words, if it has any. */
  readonly message?: string;
  readonly line?: number;
}

/** The moment before a line runs. */
export interface Step {
  readonly line: number;
  /** The functions under way, outermost first. The program itself has no name. */
  readonly frames: readonly Frame[];
  /** What was printed and typed since the last step. */
  readonly printed: string;
  /** How the line's `if` or `while` came out. */
  readonly test?: boolean;
}

export interface Frame {
  readonly name: string;
  readonly variables: readonly (readonly [name: string, shown: string])[];
}

/** How a run stands when it stops, for good or to read. */
export interface Outcome {
  readonly state: "reading" | "ended" | "out-of-steps";
  readonly error?: RunError;
  readonly files?: Files;
  /** What each call returned, in order. What JSON cannot hold is `{ $: "how to show it" }`. */
  readonly values?: readonly unknown[];
  /** The start of what each call printed. */
  readonly printed?: readonly string[];
  /** The last call's arguments, as it left them. */
  readonly args?: readonly unknown[];
  readonly steps?: readonly Step[];
}

export interface Pause extends Outcome {
  /** Since the last pause. */
  readonly output: string;
}

export interface RunningProgram {
  /** Starts it, or gives it a line, or with `null` ends its input. Then waits for it to stop. */
  next(line?: string | null): Promise<Pause>;
  /**
   * For an adapter that can only guess when a program is waiting: whether it guessed too soon. It
   * is more patient from then on.
   */
  wasRushed?(): Promise<boolean>;
  stop(): Promise<void>;
}

/** Starts one learner's code. */
export type Runner = (job: Job) => RunningProgram;

/** What both runtimes are told, beyond the job. */
export const LIMITS = {
  /** Between one read and the next. */
  seconds: 3,
  /** Characters printed by a program, or by one call. */
  output: 200_000,
  steps: 2000,
};

export interface Order extends Job {
  readonly code: string;
  readonly limits: typeof LIMITS;
}
