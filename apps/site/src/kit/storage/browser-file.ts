import { appendingTo, type TextFile } from "@reckoner/io";
import { accept, failure, refuse } from "@reckoner/values";
import { messageOf } from "../notice.tsx";
import { watchEntry } from "./database.ts";
import { readStored, replaceStored, type StoredFormat, updateStored } from "./stored.ts";

/** The `TextFile` port on IndexedDB and Web Locks. It works in a worker too. */
export interface BrowserFile extends TextFile {
  text(): Promise<string>;
  /** Puts other text in its place, as when a download is restored. */
  replace(text: string): Promise<void>;
  /** Calls back after each change, from any tab. Returns the way to stop. */
  watch(onChange: () => void): () => void;
}

/** `key` is a folder and a name, such as `"console/claims.txt"`. */
export function browserFile(key: string): BrowserFile {
  const name = key.slice(key.lastIndexOf("/") + 1);
  const format: StoredFormat<string> = {
    key,
    version: 1,
    initial: "",
    parse: (data) =>
      typeof data === "string" ? accept(data) : refuse("not-text", "It is not text."),
  };
  const failed = (action: "read" | "write") => (cause: unknown) => {
    const message = `Cannot ${action} ${name}. ${messageOf(cause)}`;
    throw failure({ code: `${action}-failed`, message }, cause);
  };

  const locked = appendingTo((change) => updateStored(format, change).catch(failed("write")));

  const file: BrowserFile = {
    name,
    text: () => readStored(format).catch(failed("read")),
    async *read() {
      const text = await file.text();
      if (text !== "") yield new TextEncoder().encode(text);
    },
    async exclusive(work) {
      const release = await takeLock(key).catch(failed("write"));
      return work(locked).finally(release);
    },
    replace: (text) => file.exclusive(() => replaceStored(format, text).catch(failed("write"))),
    watch: (onChange) => watchEntry(key, onChange),
  };
  return file;
}

/** Resolves, once the lock is held, to the way to let it go. */
function takeLock(key: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) throw new Error("Saving needs this page to be opened over HTTPS.");
    navigator.locks
      .request(`reckoner:${key}`, () => new Promise<void>((release) => resolve(release)))
      .catch(() =>
        reject(new Error("This browser is blocking storage. Allow site data for this page.")),
      );
  });
}
