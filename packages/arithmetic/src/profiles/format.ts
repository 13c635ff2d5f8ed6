import { accept, quote, type Result, refuse } from "@reckoner/values";
import {
  type Attempt,
  calculate,
  isRight,
  LARGEST_TABLE,
  questionText,
} from "../questions/question.ts";
import { parseName } from "./name.ts";

// A profile is a list of what happened, a line each, that only ever grows:
//
//   Reckoner arithmetic profile, version 1
//   Name: Ann
//   2026-03-02 16:05:11 305 - 117 = 198 wrong
//   2026-03-02 16:09:40 sprint scored 31 (120 seconds of level 1 addition)
//
// Each line ends in a word or a bracket, so that one cut short is seen to be damaged.

/** When something happened by the pupil's own clock, as `YYYY-MM-DD hh:mm:ss`. */
export type Timestamp = string;

export interface SavedAttempt extends Attempt {
  readonly at: Timestamp;
}

export interface SprintScore {
  readonly at: Timestamp;
  readonly score: number;
  /** The time allowed and the settings. Scores are compared only when these are the same. */
  readonly challenge: string;
}

export interface Profile {
  readonly name: string;
  /** Oldest first. */
  readonly attempts: readonly SavedAttempt[];
  readonly sprints: readonly SprintScore[];
}

const VERSION = 1;
const HEADING = /^\s*Reckoner arithmetic profile, version (\d+)\s*[\r\n]\s*Name: (.*)/;
const TIMESTAMP = "(\\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\\d|3[01]) \\d\\d:\\d\\d:\\d\\d)";
const ATTEMPT = new RegExp(
  `^${TIMESTAMP} ([1-9]\\d{0,4}) ([-+x]) ([1-9]\\d{0,4}) = (-?\\d{1,16}) (right|wrong)$`,
);
const SPRINT = new RegExp(`^${TIMESTAMP} sprint scored (\\d{1,9}) \\(([\\w, ]{1,200})\\)$`);

export function timestampOf(date: Date): Timestamp {
  const onTheWall = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return onTheWall.toISOString().slice(0, 19).replace("T", " ");
}

export function headingLines(name: string): string[] {
  return [`Reckoner arithmetic profile, version ${VERSION}`, `Name: ${name}`];
}

export function entryLine(entry: SavedAttempt | SprintScore): string {
  if ("score" in entry) return `${entry.at} sprint scored ${entry.score} (${entry.challenge})`;
  return `${entry.at} ${questionText(entry)} = ${entry.given} ${isRight(entry) ? "right" : "wrong"}`;
}

export function entryLines({ attempts, sprints }: Profile): string[] {
  return inOrderOfTime([...attempts, ...sprints]).map(entryLine);
}

export function formatProfile(profile: Profile): string {
  return `${[...headingLines(profile.name), ...entryLines(profile)].join("\n")}\n`;
}

/** Reads the name alone, which needs only the start of the file. */
export function parseHeading(text: string): Result<string> {
  const [, version, name = ""] = HEADING.exec(text.slice(0, 1000)) ?? [];
  if (version === undefined) {
    return refuse(
      "not-a-profile",
      `It does not start as a profile does, with "${headingLines("")[0]}" and a name.`,
    );
  }
  if (Number(version) !== VERSION) {
    return refuse(
      "newer-profile",
      `It is in version ${version} of the format. Update Reckoner to open it.`,
    );
  }
  return parseName(name);
}

export function parseProfile(text: string): Result<Profile> {
  const name = parseHeading(text);
  if (!name.ok) return name;

  const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
  const attempts: SavedAttempt[] = [];
  const sprints: SprintScore[] = [];
  for (
    let index = lines.findIndex((line) => line.includes("Name: ")) + 1;
    index < lines.length;
    index++
  ) {
    const line = lines[index]?.trim() ?? "";
    if (line === "") continue;

    const entry = parseAttempt(line) ?? parseSprint(line);
    if (entry === undefined) {
      const message = `Line ${index + 1}, ${quote(line)}, is not an answer or a sprint. Mend or remove that line.`;
      return refuse("damaged-profile", message);
    }
    if ("score" in entry) sprints.push(entry);
    else attempts.push(entry);
  }
  return accept({
    name: name.value,
    attempts: inOrderOfTime(attempts),
    sprints: inOrderOfTime(sprints),
  });
}

function parseAttempt(line: string): SavedAttempt | undefined {
  const parts = ATTEMPT.exec(line);
  if (parts === null) return undefined;

  const operator = parts[3] === "x" ? "*" : parts[3] === "+" ? "+" : "-";
  const [left, right, given] = [Number(parts[2]), Number(parts[4]), Number(parts[5])];
  const answer = calculate(left, operator, right);
  const couldBeAsked = answer > 0 && (operator !== "*" || right <= LARGEST_TABLE);
  const isMarkedTruly = (given === answer) === (parts[6] === "right");
  if (!couldBeAsked || !isMarkedTruly || !Number.isSafeInteger(given)) return undefined;
  return { at: parts[1] ?? "", left, operator, right, answer, given };
}

function parseSprint(line: string): SprintScore | undefined {
  const [, at, score, challenge] = SPRINT.exec(line) ?? [];
  return at && challenge ? { at, score: Number(score), challenge } : undefined;
}

/** Lines brought from another device are added at the end, whenever they happened. */
function inOrderOfTime<Entry extends { readonly at: Timestamp }>(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => (one.at < other.at ? -1 : Number(one.at > other.at)));
}
