import { errorCode, type Failure, failure } from "@reckoner/values";

/** What a piece of text means, or for a peg its hue. Only a host turns a tone into colour. */
export type Tone =
  | "good"
  | "bad"
  | "strong"
  | "quiet"
  | "red"
  | "green"
  | "blue"
  | "yellow"
  | "orange"
  | "purple"
  | "cyan"
  | "magenta"
  | "teal"
  | "silver";

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One line of output. It must read as well without its tones. */
export type Line = string | Span | readonly (string | Span)[];

export interface AskOptions {
  /** Milliseconds to wait for the answer. */
  readonly timeLimit?: number;
}

/** All that a dialogue knows of the person it talks to. Adapters strip control characters. */
export interface Terminal {
  say(line: Line): void;
  /** A notice that is no part of the dialogue: on the command line it goes to stderr. */
  warn(line: Line): void;
  /**
   * Resolves to the line typed. Rejects with an error whose `code` is `"input-ended"` when there
   * will be no more, or `"time-up"` when the time limit passes.
   */
  ask(prompt: string, options?: AskOptions): Promise<string>;
}

export function toned(tone: Tone, text: string): Span {
  return { text, tone };
}

export function piecesOf(line: Line): readonly (string | Span)[] {
  return typeof line === "string" || "tone" in line ? [line] : line;
}

export function plainText(line: Line): string {
  return piecesOf(line)
    .map((piece) => (typeof piece === "string" ? piece : piece.text))
    .join("");
}

export function sayAll(terminal: Terminal, lines: Iterable<Line>): void {
  for (const line of lines) terminal.say(line);
}

export function inputEnded(): Failure {
  return failure({ code: "input-ended", message: "Input ended" });
}

export function timeUp(): Failure {
  return failure({ code: "time-up", message: "Time is up" });
}

export function isInputEnded(error: unknown): boolean {
  return errorCode(error) === "input-ended";
}

export function isTimeUp(error: unknown): boolean {
  return errorCode(error) === "time-up";
}
