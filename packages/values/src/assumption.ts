/** One way to settle a problem or to change an assumption. Each host words it as its own control. */
export interface Remedy {
  /** When it applies, as the start of a sentence: `"If the month comes first"`. */
  readonly when: string;
  /** The job's option, by its name: `"dateOrder"`. */
  readonly option: string;
  /** The values to choose among. There are none for a switch, or for a value that is typed. */
  readonly values?: readonly string[];
}

/** Something that was guessed, inferred or left out. It travels with the result. */
export interface Assumption<Code extends string = string> {
  /** Stable, for programs: `"day-first"`, `"hidden-rows"`. */
  readonly code: Code;
  readonly message: string;
  readonly remedies?: readonly Remedy[];
}
