import type { Buyer, IsoDate, Problem, Result } from "@reckoner/stamp-duty";
import { singaporeDate } from "@reckoner/values";
import { usageError } from "../shell/errors.ts";
import { flagFor } from "../shell/wording.ts";

/** The flags that give a library input: the same, but that the date may be left out. */
export type FlagsFor<Input> = Omit<Input, "date" | "buyers"> & {
  readonly date?: IsoDate;
  readonly buyer?: readonly Buyer[];
  readonly json?: boolean;
};

export function today(): IsoDate {
  return singaporeDate(Date.now());
}

export function inputFrom<Flags extends FlagsFor<unknown>>(
  flags: Flags,
): Flags & { date: IsoDate; buyers: readonly Buyer[] | undefined } {
  return { ...flags, date: flags.date ?? today(), buyers: flags.buyer };
}

/** The value, or else the command ends with status 2, naming the flag at fault. */
export function orBadFlag<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw badFlag(result.problem);
}

export function badFlag(problem: Problem): Error {
  return usageError(problem, problem.field && flagFor(problem.field));
}
