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

export function dateOf(day: number): IsoDate {
  const digits = String(day);
  return `${digits.slice(0, 4)}-${digits.slice(4, 6)}-${digits.slice(6)}`;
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
