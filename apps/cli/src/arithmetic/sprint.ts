import type { Choices } from "@reckoner/arithmetic";
import { runSprint, settleAt, USUAL_SPRINT_LEVEL } from "@reckoner/arithmetic/internal";
import { runInTerminal } from "@reckoner/io-node";
import { orUsageError } from "../shell/errors.ts";
import { notice } from "../shell/output.ts";
import { openSavedProfile } from "./saved-profiles.ts";

interface SprintFlags extends Choices {
  readonly profile?: string;
  readonly seconds: number;
  readonly seed?: bigint;
}

export async function sprint(flags: SprintFlags): Promise<void> {
  const settings = orUsageError(settleAt(USUAL_SPRINT_LEVEL, flags));
  for (const note of settings.notes) notice(note);
  const pupil = await openSavedProfile(flags.profile);
  await runInTerminal((terminal) =>
    runSprint(terminal, pupil, { ...flags, settings, now: () => performance.now() }),
  );
}
