import { accept, type Result, refuse } from "@reckoner/values";
import { isRight, questionText } from "../questions/question.ts";
import { type Entries, parseEntries, type SavedAttempt, type SprintScore } from "./entries.ts";
import { parseName } from "./name.ts";
import { inOrderOfTime, timestampText } from "./timestamp.ts";

// A profile is a list of what happened, a line each, that only ever grows:
//
//   Reckoner arithmetic profile, version 1
//   Name: Ann
//   2026-03-02 16:05:11 305 - 117 = 198 wrong
//   2026-03-02 16:09:40 sprint scored 31 (120 seconds of level 1 addition)
//
// Each line ends in a word or a bracket, so that one cut short is seen to be damaged.

/** Its entries are oldest first. */
export interface Profile extends Entries {
  readonly name: string;
}

const VERSION = 1;
const LONGEST_HEADING = 1000;
const HEADING = /^\s*Reckoner arithmetic profile, version (\d+)\s*[\r\n]\s*Name: (.*)/;

export function headingLines(name: string): string[] {
  return [`Reckoner arithmetic profile, version ${VERSION}`, `Name: ${name}`];
}

export function entryLine(entry: SavedAttempt | SprintScore): string {
  if ("score" in entry)
    return `${timestampText(entry)} sprint scored ${entry.score} (${entry.challenge})`;
  return `${timestampText(entry)} ${questionText(entry)} = ${entry.given} ${isRight(entry) ? "right" : "wrong"}`;
}

export function entryLines({ attempts, sprints }: Profile): string[] {
  return inOrderOfTime([...attempts, ...sprints]).map(entryLine);
}

export function formatProfile(profile: Profile): string {
  return `${[...headingLines(profile.name), ...entryLines(profile)].join("\n")}\n`;
}

/** It needs only the start of the file. `length` is in bytes. */
export function parseHeading(bytes: Uint8Array): Result<{ name: string; length: number }> {
  const start = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    bytes.subarray(0, LONGEST_HEADING),
  );
  const [heading, version, text = ""] = HEADING.exec(start) ?? [];
  if (heading === undefined) {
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
  if (text.includes("\ufffd"))
    return refuse("damaged-profile", "Its name is garbled. Save the file as UTF-8.");

  const name = parseName(text);
  return name.ok
    ? accept({ name: name.value, length: new TextEncoder().encode(heading).length })
    : name;
}

/** From UTF-8. */
export function parseProfile(bytes: Uint8Array): Result<Profile> {
  const heading = parseHeading(bytes);
  if (!heading.ok) return heading;
  const entries = parseEntries(bytes, heading.value.length);
  if (!entries.ok) return entries;

  const { attempts, sprints } = entries.value;
  return accept({
    name: heading.value.name,
    attempts: inOrderOfTime(attempts),
    sprints: inOrderOfTime(sprints),
  });
}
