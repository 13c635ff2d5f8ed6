import { textBar } from "@reckoner/io";
import type { InputFile } from "@reckoner/io-node/internal";
import { formatCount, printable } from "@reckoner/values";

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 20;

export interface Progress {
  /** `total` is left out when it is not known. */
  update(done: number, total?: number): void;
  finish(): void;
}

/**
 * Shows on a terminal how far work has got, once it has taken a second. It draws when told to,
 * not on a timer, so it also works from a calculation that never yields.
 */
export function startProgress(label: string): Progress {
  const { stderr } = process;
  let nextDraw = Date.now() + QUIET_MILLISECONDS;
  let drawn = false;

  return {
    update(done, total) {
      if (!stderr.isTTY || Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MILLISECONDS;
      drawn = true;
      const amount = total
        ? `${textBar(done, total, BAR_WIDTH).padEnd(BAR_WIDTH, "·")} ${Math.floor((100 * done) / total)}%`
        : formatCount(done);
      // The margin is where a terminal writes ^C.
      const line = `   ${printable(label)} ${amount}`.slice(0, (stderr.columns || 80) - 1);
      stderr.write(`\r\u001b[K${line}\r`);
    },
    finish() {
      if (drawn) stderr.write("\r\u001b[K");
    },
  };
}

/** A file's bytes, with progress shown as they are taken. */
export async function* readWithProgress(
  file: Pick<InputFile, "name" | "size" | "read">,
): AsyncGenerator<Uint8Array> {
  const progress = startProgress(`Reading ${file.name}`);
  let bytes = 0;
  try {
    for await (const chunk of file.read()) {
      yield chunk;
      bytes += chunk.length;
      progress.update(bytes, file.size);
    }
  } finally {
    progress.finish();
  }
}
