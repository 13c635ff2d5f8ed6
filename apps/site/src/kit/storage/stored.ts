import { failure, type Result } from "@reckoner/values";
import { changeEntry, type Envelope, readEntry } from "./database.ts";

/** One kind of thing that the site keeps in the browser. */
export interface StoredFormat<Value> {
  /** Such as `"mastermind/game"`. It never changes. */
  readonly key: string;
  readonly version: number;
  /** The value before anything is saved. */
  readonly initial: Value;
  /** Checks what was stored, and brings an earlier version up to date. */
  parse(data: unknown, version: number): Result<Value>;
}

export async function readStored<Value>(format: StoredFormat<Value>): Promise<Value> {
  return open(format, await readEntry(format.key));
}

/** `change` is given the latest stored value. Data that cannot be read is never written over. */
export async function updateStored<Value>(
  format: StoredFormat<Value>,
  change: (value: Value) => Value,
): Promise<void> {
  await changeEntry(format.key, (stored) => ({
    version: format.version,
    data: change(open(format, stored)),
  }));
}

/** Writes over whatever is there, readable or not: only for when the person has asked for that. */
export function replaceStored<Value>(format: StoredFormat<Value>, value: Value): Promise<void> {
  return changeEntry(format.key, () => ({ version: format.version, data: value }));
}

function open<Value>(format: StoredFormat<Value>, stored: Envelope | undefined): Value {
  if (stored === undefined) return format.initial;
  if (stored.version > format.version) {
    const message = "What is saved here came from a newer version of Reckoner. Reload to update.";
    throw failure({ code: "read-failed", message });
  }
  const parsed = format.parse(stored.data, stored.version);
  if (parsed.ok) return parsed.value;
  const message = `What is saved here cannot be read, and is left as it is. ${parsed.problem.message}`;
  throw failure({ code: "read-failed", message });
}
