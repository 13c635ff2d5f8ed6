import type { LockedFile, TextFile } from "./text-file.ts";

/** A `TextFile` that lasts as long as the program, for tests and trials. */
export interface MemoryFile extends TextFile {
  text(): string;
}

export function memoryFile(initialText = "", name = "memory"): MemoryFile {
  let text = initialText;
  let lastTurn: Promise<unknown> = Promise.resolve();

  const locked: LockedFile = {
    async append(lines) {
      if (lines.length === 0) return;
      const unfinished = text !== "" && !text.endsWith("\n");
      text += `${unfinished ? "\n" : ""}${lines.join("\n")}\n`;
    },
    async appendAll(lines) {
      const all: string[] = [];
      for await (const line of lines) all.push(line);
      await locked.append(all);
    },
  };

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
