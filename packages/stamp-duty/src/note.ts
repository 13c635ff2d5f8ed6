import { type Charge, describeRounding } from "./charge.ts";

/** Something that a reader of a result should know. */
export interface Note {
  /** Stable, for programs: `"rounded"`, `"rates-unchecked"`. */
  readonly code: string;
  readonly message: string;
  /** The input that it is about, or that would claim the relief it points to. */
  readonly field?: string;
}

export function roundingNotes(name: string, charges: readonly Charge[]): Note[] {
  const message = describeRounding(name, charges);
  return message === undefined ? [] : [{ code: "rounded", message }];
}
