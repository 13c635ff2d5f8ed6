import { type OpenProfile, openProfile, type Profile, readProfile } from "@reckoner/arithmetic";
import { memoryFile } from "@reckoner/io";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../kit/notice.tsx";
import { profileFile } from "../stored.ts";

export interface Sitting {
  /** As it was when the sitting began. */
  readonly profile: Profile | undefined;
  /** Why some answers are not saved. The page must show it. */
  readonly problem: string | undefined;
  save(entry: (pupil: OpenProfile) => Promise<void>): void;
}

/** A pupil's profile, to add to. If it cannot be opened it is left alone, and the game goes on. */
export function useSitting(name: string | undefined): Sitting {
  const [pupil, setPupil] = useState<OpenProfile>();
  const [problem, setProblem] = useState<string>();
  const report = (error: unknown): void =>
    setProblem(`Your answers are not being saved. ${messageOf(error)}`);

  useEffect(() => {
    if (name === undefined) return;
    const now = (): Date => new Date();
    // The name inside may be the one that an imported file had.
    readProfile(profileFile(name))
      .then((kept) => openProfile(profileFile(name), kept?.name ?? name, now))
      .catch((error) => {
        report(error);
        return openProfile(memoryFile(), name, now);
      })
      .then(setPupil);
  }, [name]);

  return {
    profile: pupil?.profile,
    problem,
    save(entry) {
      if (pupil) entry(pupil).catch(report);
    },
  };
}
