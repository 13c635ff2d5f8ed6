import type { Choices } from "@reckoner/arithmetic";
import { runPractice, settle } from "@reckoner/arithmetic/internal";
import { runInTerminal } from "@reckoner/io-node";
import { orUsageError } from "../shell/errors.ts";
import { notice } from "../shell/output.ts";
import { openSavedProfile } from "./saved-profiles.ts";

interface PracticeFlags extends Choices {
  readonly profile?: string;
  readonly count: number;
  readonly seed?: bigint;
}

export async function practice(flags: PracticeFlags): Promise<void> {
  const settings = orUsageError(settle(flags));
  for (const note of settings.notes) notice(note);
  const pupil = await openSavedProfile(flags.profile);
  await runInTerminal((terminal) => runPractice(terminal, pupil, { ...flags, settings }));
}
