import type { IsoDate } from "@reckoner/values";
import type { Note } from "./note.ts";
import type { Citation } from "./rates/schedule.ts";
import { dueDate, lastCheckedNotes, type Signing } from "./signing.ts";

/** What every result says besides its amounts. */
export interface Assessment {
  readonly date: IsoDate;
  /** The last day to pay. */
  readonly due: IsoDate;
  /** The schedules that were used, with their sources. */
  readonly schedules: readonly Citation[];
  readonly notes: readonly Note[];
  readonly disclaimer: string;
}

const DISCLAIMER = "This is an estimate; IRAS decides.";

export function assessment(
  signing: Signing,
  schedules: readonly Citation[],
  notes: readonly Note[],
): Assessment {
  return {
    date: signing.date,
    due: dueDate(signing),
    schedules,
    notes: [...notes, ...lastCheckedNotes(signing.date)],
    disclaimer: DISCLAIMER,
  };
}
