import type { IsoDate } from "@reckoner/values";

/** When something happened by the pupil's own clock, as the digits `YYYYMMDD` and `hhmmss`. */
export interface Timestamp {
  readonly day: number;
  readonly time: number;
}

export function timestampOf(date: Date): Timestamp {
  return {
    day: date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate(),
    time: date.getHours() * 10_000 + date.getMinutes() * 100 + date.getSeconds(),
  };
}

/** `"2026-03-02 16:05:11"` */
export function timestampText({ day, time }: Timestamp): string {
  return `${dateOf(day)} ${String(time)
    .padStart(6, "0")
    .replace(/(..)(..)/, "$1:$2:")}`;
}

/** A class shares its days, so each is spelt once. */
const DATES = new Map<number, IsoDate>();

export function dateOf(day: number): IsoDate {
  const date = DATES.get(day) ?? String(day).replace(/(....)(..)/, "$1-$2-");
  DATES.set(day, date);
  return date;
}

/** The same list if it is in order already, as it is until another device's lines are added. */
export function inOrderOfTime<Entry extends Timestamp>(
  entries: readonly Entry[],
): readonly Entry[] {
  const compare = (one: Timestamp, other: Timestamp): number =>
    one.day - other.day || one.time - other.time;
  const isInOrder = entries.every(
    (entry, index) => index === 0 || compare(entries[index - 1] ?? entry, entry) <= 0,
  );
  return isInOrder ? entries : entries.toSorted(compare);
}
