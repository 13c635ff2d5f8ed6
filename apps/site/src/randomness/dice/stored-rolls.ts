import { parseRollSession, type RollSession } from "@reckoner/randomness/internal/playground";
import type { StoredFormat } from "../../kit/storage/stored.ts";

/** The rolls being tapped in, so that a reload or a locked phone loses none. */
export const STORED_ROLLS: StoredFormat<RollSession | null> = {
  key: "randomness/rolls",
  version: 1,
  initial: null,
  parse: parseRollSession,
};
