import { createInterface } from "node:readline";
import { PassThrough, type Writable } from "node:stream";
import type { ReadStream } from "node:tty";
import { type Answers, readSome } from "./answers.ts";

const CONTROL_D = "\u0004";

/**
 * Each key has the editor measure the whole line, so a paste goes in at one stroke. Its first
 * characters go one by one, since they may finish an arrow key's sequence.
 */
const LONGEST_KEY = 8;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a paste is whatever has none
const PASTE_OR_KEY = /(?<![\u0000-\u001f\u007f].{0,7})[^\u0000-\u001f\u007f]{9,}|./gsu;

/**
 * Takes answers from a keyboard, with line editing.
 *
 * The editor is fed one line for each prompt, so that pasted answers appear after their own
 * prompts. The keyboard is raw only during a prompt, so that Ctrl-C also stops a long calculation.
 */
export function typedAnswers(input: ReadStream, output: Writable): Answers {
  const keys = new PassThrough();
  const editor = createInterface({ input: keys, output, terminal: true, crlfDelay: 0 });
  let unread = "";
  let line: string | undefined;
  let ended = false;
  let interrupt: (() => void) | undefined;

  editor.on("line", (text) => {
    line = text;
  });
  editor.on("close", () => {
    ended = true;
  });
  editor.on("SIGINT", () => interrupt?.());
  editor.on("SIGTSTP", () => {
    input.setRawMode(false);
    process.kill(0, "SIGTSTP");
    input.setRawMode(true);
    editor.prompt(true);
  });

  const feedOneLine = async (): Promise<void> => {
    const [keystrokes = ""] = /^[^\r\n]*(?:\r\n|\r|\n)?/.exec(unread) ?? [];
    unread = unread.slice(keystrokes.length);
    for (const [piece] of keystrokes.replace(/\r?\n/, "\r").matchAll(PASTE_OR_KEY)) {
      // Given several keys at once, Node 20 puts them at the end of the line, not at the cursor.
      if (piece.length > LONGEST_KEY) editor.write(piece);
      else keys.write(piece);
    }
    await new Promise(setImmediate);
  };

  return {
    async next(prompt, stop) {
      if (ended) return undefined;
      line = undefined;
      interrupt = stop.interrupt;
      const stopped = stop.watch();
      input.setRawMode(true);
      editor.setPrompt(prompt);
      editor.prompt();
      try {
        while (line === undefined && !ended) {
          const text = unread || (await readSome(input, stopped));
          if (text === undefined) return undefined;
          // Ctrl-D pressed before the keyboard went raw arrives as a zero, after any earlier lines.
          unread = text.replace(/(?<=\n)\0/, CONTROL_D);
          await Promise.race([feedOneLine(), stopped]);
        }
        return line;
      } finally {
        // Half an answer that ran out of time must not turn up at the next prompt.
        if (line === undefined) Object.assign(editor, { line: "", cursor: 0, prevRows: 0 });
        if (!input.destroyed) input.setRawMode(false);
      }
    },
  };
}
