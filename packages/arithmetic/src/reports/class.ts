import { MISTAKES } from "../mistakes/diagnose.ts";
import type { MistakeId } from "../mistakes/mistake.ts";
import type { PupilReport } from "./pupil.ts";

/** Pupils who could be taught one thing together. */
export interface Group {
  readonly id: MistakeId;
  readonly habit: string;
  readonly pupils: readonly string[];
}

export interface Grouping {
  /** Largest first. A pupil with two habits is in two groups. */
  readonly groups: readonly Group[];
  readonly noPattern: readonly string[];
}

export interface ClassReport extends Grouping {
  readonly pupils: readonly PupilReport[];
}

interface Groupable {
  readonly name: string;
  readonly patterns: readonly { readonly id: MistakeId }[];
}

export function reportOnClass(reports: readonly PupilReport[]): ClassReport {
  const pupils = inOrderOfName(reports);
  return { pupils, ...groupByMistake(pupils) };
}

export function groupByMistake(pupils: readonly Groupable[]): Grouping {
  const namesWhere = (holds: (pupil: Groupable) => boolean): string[] =>
    pupils.filter(holds).map(({ name }) => name);
  const groups = MISTAKES.map(({ id, habit }) => ({
    id,
    habit,
    pupils: namesWhere(({ patterns }) => patterns.some((pattern) => pattern.id === id)),
  }));
  return {
    groups: groups
      .filter((group) => group.pupils.length > 0)
      .sort((one, other) => other.pupils.length - one.pupils.length),
    noPattern: namesWhere(({ patterns }) => patterns.length === 0),
  };
}

/** Case and accents aside, and Pupil 2 before Pupil 10, without the 20 ms that a collator costs. */
export function inOrderOfName<Pupil extends { readonly name: string }>(
  pupils: readonly Pupil[],
): Pupil[] {
  const keyOf = ({ name }: Pupil): string =>
    name
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(9, "0"));
  return pupils.toSorted((one, other) =>
    keyOf(one) < keyOf(other) ? -1 : Number(keyOf(one) > keyOf(other)),
  );
}
