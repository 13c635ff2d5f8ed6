import { accept, quote, type Result, refuse } from "@reckoner/values";
import {
  type Attempt,
  calculate,
  LARGEST_TABLE,
  type Operator,
  TOP_LEVEL,
} from "../questions/question.ts";
import type { Timestamp } from "./timestamp.ts";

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
const COLON = 58;
const EQUALS = 61;
const TIMES = 120;
const RIGHT = new TextEncoder().encode("right");
const WRONG = new TextEncoder().encode("wrong");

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

  constructor(bytes: Uint8Array, position: number) {
    this.bytes = bytes;
    this.position = position;
  }

  /** Moves past white space, and says whether anything follows it. */
  findLine(): boolean {
    while (this.position < this.bytes.length && this.peek() <= SPACE) this.position++;
    return this.position < this.bytes.length;
  }

  /** Adds the line to one of the lists, and says whether it could. */
  takeEntry(attempts: SavedAttempt[], sprints: SprintScore[]): boolean {
    const year = this.numberThen(MINUS);
    const month = this.numberThen(MINUS);
    const date = this.numberThen(SPACE);
    const hours = this.numberThen(COLON);
    const minutes = this.numberThen(COLON);
    const seconds = this.numberThen(SPACE);
    const isDate = isWithin(year, 1000, 9999) && isWithin(month, 1, 12) && isWithin(date, 1, 31);
    if (!(isDate && isWithin(hours, 0, 23) && isWithin(minutes, 0, 59) && isWithin(seconds, 0, 59)))
      return false;
    const day = year * 10_000 + month * 100 + date;
    const time = hours * 10_000 + minutes * 100 + seconds;

    if (isWithin(this.peek() - ZERO, 0, 9)) {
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
    const left = this.numberThen(SPACE);
    const operator = this.operator();
    if (operator === undefined || !this.take(SPACE)) return undefined;
    const right = this.numberThen(SPACE);
    if (!this.take(EQUALS) || !this.take(SPACE)) return undefined;
    const sign = this.take(MINUS) ? -1 : 1;
    const size = this.numberThen(SPACE);

    // Any that could be asked fits in 32 bits. Saying so spares the engine a box for each answer.
    const answer = calculate(left, operator, right) | 0;
    const given = sign * size;
    const couldBeAsked =
      isWithin(left, 1, LARGEST_OPERAND) &&
      isWithin(right, 1, operator === "*" ? LARGEST_TABLE : LARGEST_OPERAND) &&
      answer > 0;
    const isSound =
      couldBeAsked &&
      isWithin(size, 0, Number.MAX_SAFE_INTEGER) &&
      this.takeLastWord(given === answer ? RIGHT : WRONG);
    return isSound ? { day, time, left, operator, right, answer, given } : undefined;
  }

  private operator(): Operator | undefined {
    if (this.take(PLUS)) return "+";
    if (this.take(MINUS)) return "-";
    return this.take(TIMES) ? "*" : undefined;
  }

  /** Takes some digits and the mark that must end them. Anything else gives -1. */
  private numberThen(mark: number): number {
    const { bytes, position: start } = this;
    let position = start;
    let value = 0;
    for (
      let byte = bytes[position] ?? 0;
      byte >= ZERO && byte < COLON;
      byte = bytes[++position] ?? 0
    ) {
      value = value * 10 + (byte - ZERO);
    }
    this.position = position + 1;
    return position > start && bytes[position] === mark ? value : -1;
  }

  private takeLastWord(word: Uint8Array): boolean {
    for (let index = 0; index < word.length; index++) {
      if (this.bytes[this.position++] !== word[index]) return false;
    }
    return this.isAtLineEnd() || this.restOfLine() === "";
  }

  private take(mark: number): boolean {
    const isThere = this.peek() === mark;
    if (isThere) this.position++;
    return isThere;
  }

  private isAtLineEnd(): boolean {
    return this.peek() === LINE_FEED || this.peek() === CARRIAGE_RETURN;
  }

  /** The end of the file ends a line too. */
  private peek(): number {
    return this.bytes[this.position] ?? LINE_FEED;
  }
}

function isWithin(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}
