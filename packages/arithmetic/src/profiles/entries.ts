import { type IsoDate, isIsoDate } from "@reckoner/values";
import {
  type Attempt,
  isRight,
  LARGEST_TABLE,
  makeQuestion,
  questionText,
  TOP_LEVEL,
} from "../questions/question.ts";

/** When something happened, by the pupil's own clock. */
export interface Timestamp {
  readonly date: IsoDate;
  /** `"16:05:11"` */
  readonly time: string;
}

/** An answer in a profile. */
export interface SavedAttempt extends Attempt, Timestamp {}

/** A finished sprint in a profile. */
export interface SprintScore extends Timestamp {
  readonly score: number;
  /** The time allowed and the settings. Scores are compared only when these are the same. */
  readonly challenge: string;
}

export type Entry = SavedAttempt | SprintScore;

const TIMESTAMP = /^([1-9]\d{3}-\d\d-\d\d) ((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d) +(.+)$/;
const ANSWER = /^(\d+) ([-+x]) (\d+) = (-?\d+) (right|wrong)$/;
const SPRINT = /^sprint scored (\d{1,9}) \(([\w, ]{1,200})\)$/;
const LARGEST_OPERAND = 10 ** TOP_LEVEL - 1;

export function entryLine(entry: Entry): string {
  const when = `${entry.date} ${entry.time}`;
  if ("score" in entry) return `${when} sprint scored ${entry.score} (${entry.challenge})`;
  return `${when} ${questionText(entry)} = ${entry.given} ${isRight(entry) ? "right" : "wrong"}`;
}

/** Nothing if the line is damaged. */
export function parseEntry(line: string): Entry | undefined {
  const [, date = "", time = "", what = ""] = TIMESTAMP.exec(line) ?? [];
  if (!isIsoDate(date)) return undefined;
  const [, score, challenge] = SPRINT.exec(what) ?? [];
  if (challenge) return { date, time, score: Number(score), challenge };
  return parseAnswer(what, { date, time });
}

/** Only an answer to a question that could have been asked, and that is marked as it deserves. */
function parseAnswer(text: string, { date, time }: Timestamp): SavedAttempt | undefined {
  const [, first, sign, second, written, mark] = ANSWER.exec(text) ?? [];
  const operator = sign === "+" || sign === "-" ? sign : "*";
  const { left, right, answer } = makeQuestion(Number(first), operator, Number(second));
  const given = Number(written);

  const largestRight = operator === "*" ? LARGEST_TABLE : LARGEST_OPERAND;
  const couldBeAsked =
    left > 0 && left <= LARGEST_OPERAND && right > 0 && right <= largestRight && answer > 0;
  const isSound = Number.isSafeInteger(given) && mark === (given === answer ? "right" : "wrong");
  return couldBeAsked && isSound ? { date, time, left, operator, right, answer, given } : undefined;
}

export function timestampOf(moment: Date): Timestamp {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 19) };
}

/** A profile's lines are out of order once another device's have been added. */
export function inOrderOfTime<Each extends Timestamp>(entries: readonly Each[]): Each[] {
  const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
  return entries.toSorted(
    (one, other) => compare(one.date, other.date) || compare(one.time, other.time),
  );
}
