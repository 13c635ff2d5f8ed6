import { accept, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import {
  entryLine,
  inOrderOfTime,
  parseEntry,
  type SavedAttempt,
  type SprintScore,
} from "./entries.ts";
import { parseName } from "./name.ts";

// A profile is a list of what happened, a line each, that only ever grows:
//
//   Reckoner arithmetic profile, version 1
//   Name: Ann
//   2026-03-02 16:05:11 305 - 117 = 198 wrong
//   2026-03-02 16:09:40 sprint scored 31 (120 seconds of level 1 addition)
//
// Each line ends in a word or a bracket, so that one cut short is seen to be damaged.

/** All that one pupil has done, oldest first. */
export interface Profile {
  readonly name: string;
  readonly attempts: readonly SavedAttempt[];
  readonly sprints: readonly SprintScore[];
}

const VERSION = 1;
const HEADING = /^\s*Reckoner arithmetic profile, version (\d+)\s*[\r\n]\s*Name: (.*)/;
const LINE_END = /\r\n?|\n/;

export function headingLines(name: string): string[] {
  return [`Reckoner arithmetic profile, version ${VERSION}`, `Name: ${name}`];
}

export function entryLines({ attempts, sprints }: Profile): string[] {
  return inOrderOfTime([...attempts, ...sprints]).map(entryLine);
}

/** The text of a profile's file. */
export function formatProfile(profile: Profile): string {
  return `${[...headingLines(profile.name), ...entryLines(profile)].join("\n")}\n`;
}

/** It needs only the start of the file. */
export function parseHeading(text: string): Checked<{ name: string; lines: number }> {
  const [heading, version, written = ""] = HEADING.exec(text.slice(0, 1000)) ?? [];
  if (heading === undefined) {
    const message = `It does not start as a profile does, with "${headingLines("")[0]}" and a name.`;
    return refuse("not-a-profile", message);
  }
  if (Number(version) !== VERSION) {
    const message = `It is in version ${version} of the format. Update Reckoner to open it.`;
    return refuse("newer-version", message);
  }
  if (written.includes("\ufffd")) {
    return refuse("damaged-profile", "Its name is garbled. Save the file as UTF-8.");
  }
  const name = parseName(written);
  return name.ok ? accept({ name: name.value, lines: heading.split(LINE_END).length }) : name;
}

/** Reads the text of a profile's file, or says which is its first damaged line. */
export function parseProfile(text: string): Checked<Profile> {
  const heading = parseHeading(text);
  if (!heading.ok) return heading;

  const attempts: SavedAttempt[] = [];
  const sprints: SprintScore[] = [];
  for (const [index, written] of text.split(LINE_END).entries()) {
    const line = written.trim();
    if (index < heading.value.lines || line === "") continue;
    const entry = parseEntry(line);
    if (entry === undefined) {
      const message = `Line ${index + 1}, ${quote(line)}, is not an answer or a sprint. Mend or remove that line.`;
      return refuse("damaged-profile", message);
    }
    if ("score" in entry) sprints.push(entry);
    else attempts.push(entry);
  }
  const { name } = heading.value;
  return accept({ name, attempts: inOrderOfTime(attempts), sprints: inOrderOfTime(sprints) });
}
