import { textBar } from "@reckoner/io";
import type { InputFile } from "@reckoner/io-node";
import { formatCount, printable } from "@reckoner/values";

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 20;

/** When any work last said how far it had got. */
let lastUpdate = 0;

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
      if (!stderr.isTTY) return;
      lastUpdate = Date.now();
      if (lastUpdate < nextDraw) return;
      nextDraw = lastUpdate + REDRAW_MILLISECONDS;
      drawn = true;
      const amount = total
        ? `${textBar(done, total, BAR_WIDTH).padEnd(BAR_WIDTH, "·")} ${Math.floor((100 * done) / total)}%`
        : formatCount(done);
      draw(`${label} ${amount}`);
    },
    finish() {
      if (drawn) draw("");
    },
  };
}

/** For work that cannot say how far it has got: shows that it goes on, when nothing else does. */
export async function showingActivity<Value>(label: string, work: Promise<Value>): Promise<Value> {
  if (!process.stderr.isTTY) return work;
  const start = Date.now();
  let drawn = false;
  const timer = setInterval(() => {
    if (Date.now() - lastUpdate < 2 * REDRAW_MILLISECONDS) return;
    drawn = true;
    draw(`${label} ${Math.round((Date.now() - start) / 1000)} s`);
  }, QUIET_MILLISECONDS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (drawn) draw("");
  }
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

function draw(text: string): void {
  // The margin is where a terminal writes ^C.
  const line = text && `   ${printable(text)}`.slice(0, (process.stderr.columns || 80) - 1);
  process.stderr.write(`\r\u001b[K${line}\r`);
}
