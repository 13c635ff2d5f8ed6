import { accept, quote, type Result, refuse } from "@reckoner/values";
import {
  type Attempt,
  calculate,
  LARGEST_TABLE,
  type Operator,
  TOP_LEVEL,
} from "../questions/question.ts";
import type { Timestamp } from "./timestamp.ts";
import { dayAt, fourBytes, TIMESTAMP_LENGTH, timeAt } from "./timestamp-bytes.ts";

export interface SavedAttempt extends Attempt, Timestamp {}

export interface SprintScore extends Timestamp {
  readonly score: number;
  /** The time allowed and the settings. Scores are compared only when these are the same. */
  readonly challenge: string;
}

export interface Entries {
  readonly attempts: readonly SavedAttempt[];
  readonly sprints: readonly SprintScore[];
}

const SPRINT = /^sprint scored (\d{1,9}) \(([\w, ]{1,200})\)$/;
const LARGEST_OPERAND = 10 ** TOP_LEVEL - 1;

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const EQUALS = 61;
const TIMES = 120;

/** Five letters are compared as the first four and the last four. */
const RIGHT = { start: fourBytes("righ"), end: fourBytes("ight") };
const WRONG = { start: fourBytes("wron"), end: fourBytes("rong") };
const MARK_LENGTH = 5;

/** Reads the lines of a profile that follow its heading, or says which is the first damaged one. */
export function parseEntries(bytes: Uint8Array, start: number): Result<Entries> {
  const attempts: SavedAttempt[] = [];
  const sprints: SprintScore[] = [];
  const reader = new LineReader(bytes, start);

  while (reader.findLine()) {
    const lineStart = reader.position;
    if (!reader.takeEntry(attempts, sprints)) {
      const line = new TextDecoder().decode(bytes.subarray(0, lineStart)).split(/\r\n?|\n/).length;
      const content = quote(new LineReader(bytes, lineStart).restOfLine());
      return refuse(
        "damaged-profile",
        `Line ${line}, ${content}, is not an answer or a sprint. Mend or remove that line.`,
      );
    }
  }
  return accept({ attempts, sprints });
}

/** It works on bytes because a class has 300,000 lines, and patterns take several times as long. */
class LineReader {
  position: number;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(bytes: Uint8Array, position: number) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.position = position;
  }

  /** Moves past white space, and says whether anything follows it. */
  findLine(): boolean {
    while (this.position < this.bytes.length && this.peek() <= SPACE) this.position++;
    return this.position < this.bytes.length;
  }

  /** Adds the line to one of the lists, and says whether it could. */
  takeEntry(attempts: SavedAttempt[], sprints: SprintScore[]): boolean {
    const { view, position: start } = this;
    this.position += TIMESTAMP_LENGTH;
    if (this.position >= this.bytes.length) return false;
    const day = dayAt(view, start);
    const time = timeAt(view, start);
    if (day < 0 || time < 0) return false;

    const isDigit = (this.peek() ^ ZERO) < 10;
    if (isDigit) {
      const attempt = this.attempt(day, time);
      if (attempt) attempts.push(attempt);
      return attempt !== undefined;
    }
    const [, score, challenge] = SPRINT.exec(this.restOfLine()) ?? [];
    if (challenge) sprints.push({ day, time, score: Number(score), challenge });
    return challenge !== undefined;
  }

  restOfLine(): string {
    const start = this.position;
    while (!this.isAtLineEnd()) this.position++;
    return new TextDecoder().decode(this.bytes.subarray(start, this.position)).trim();
  }

  /** Only an answer to a question that could have been asked, and that is truly marked. */
  private attempt(day: number, time: number): SavedAttempt | undefined {
    const left = this.number();
    const operator = operatorOf(this.symbol());
    const right = this.number();
    if (operator === undefined || this.symbol() !== EQUALS) return undefined;
    const isNegative = this.bytes[this.position] === MINUS;
    if (isNegative) this.position++;
    const size = this.number();

    // Any that could be asked fits in 32 bits. Saying so spares the engine a box for each answer.
    const answer = calculate(left, operator, right) | 0;
    const given = isNegative ? -size : size;
    const largestRight = operator === "*" ? LARGEST_TABLE : LARGEST_OPERAND;
    const couldBeAsked =
      left > 0 && left <= LARGEST_OPERAND && right > 0 && right <= largestRight && answer > 0;
    const isSound =
      couldBeAsked &&
      size >= 0 &&
      Number.isSafeInteger(size) &&
      this.takeMark(given === answer ? RIGHT : WRONG);
    return isSound ? { day, time, left, operator, right, answer, given } : undefined;
  }

  /** Takes some digits and the space that must end them. Anything else gives -1. */
  private number(): number {
    const { bytes, position: start } = this;
    let position = start;
    let value = 0;
    for (
      let digit = (bytes[position] ?? 0) ^ ZERO;
      digit < 10;
      digit = (bytes[++position] ?? 0) ^ ZERO
    ) {
      value = value * 10 + digit;
    }
    this.position = position + 1;
    return position > start && bytes[position] === SPACE ? value : -1;
  }

  /** Takes one byte and the space that must follow it. */
  private symbol(): number | undefined {
    const { bytes, position } = this;
    this.position += 2;
    return bytes[position + 1] === SPACE ? bytes[position] : undefined;
  }

  /** Takes the word that must end the line. */
  private takeMark(mark: typeof RIGHT): boolean {
    const { bytes, view, position } = this;
    this.position += MARK_LENGTH;
    return (
      this.position <= bytes.length &&
      view.getInt32(position) === mark.start &&
      view.getInt32(position + 1) === mark.end &&
      (this.isAtLineEnd() || this.restOfLine() === "")
    );
  }

  private isAtLineEnd(): boolean {
    return this.peek() === LINE_FEED || this.peek() === CARRIAGE_RETURN;
  }

  /** The end of the file ends a line too. */
  private peek(): number {
    return this.bytes[this.position] ?? LINE_FEED;
  }
}

function operatorOf(symbol: number | undefined): Operator | undefined {
  if (symbol === PLUS) return "+";
  if (symbol === MINUS) return "-";
  return symbol === TIMES ? "*" : undefined;
}
