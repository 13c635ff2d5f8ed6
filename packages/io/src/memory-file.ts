import type { LockedFile, TextFile } from "./text-file.ts";

/** A `TextFile` that lasts as long as the program, for tests and trials. */
export interface MemoryFile extends TextFile {
  text(): string;
}

export function memoryFile(initialText = "", name = "memory"): MemoryFile {
  let text = initialText;
  let lastTurn: Promise<unknown> = Promise.resolve();

  const locked = appendingTo(async (change) => {
    text = change(text);
  });

  return {
    name,
    text: () => text,
    async *read() {
      if (text !== "") yield new TextEncoder().encode(text);
    },
    exclusive(work) {
      const turn = lastTurn.then(() => work(locked));
      // The caller hears of a failure through `turn`; the next writer only waits for it to end.
      lastTurn = turn.catch(() => undefined);
      return turn;
    },
  };
}

/** The appends of a file that is kept as one string, given the way to change that string. */
export function appendingTo(
  update: (change: (text: string) => string) => Promise<void>,
): LockedFile {
  const append = async (lines: readonly string[]): Promise<void> => {
    if (lines.length === 0) return;
    await update((text) => {
      const unfinished = text !== "" && !text.endsWith("\n");
      return `${text}${unfinished ? "\n" : ""}${lines.join("\n")}\n`;
    });
  };
  return {
    append,
    async appendAll(lines) {
      const all: string[] = [];
      for await (const line of lines) all.push(line);
      await append(all);
    },
  };
}
