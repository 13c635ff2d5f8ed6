import { accept, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { parseName } from "../profiles/name.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./players.ts";

export interface ListedName {
  readonly text: string;
  readonly line: number;
}

/** Checks a class list. A name that comes again is numbered, as in `Ann` and `Ann (2)`. */
export function playersFrom(listed: readonly ListedName[]): Checked<string[]> {
  if (listed.length < FEWEST_PLAYERS) {
    return refuse("too-few-players", "A knockout needs at least 2 names. Give one on each line.");
  }
  if (listed.length > MOST_PLAYERS) {
    return refuse("too-many-players", "A knockout takes at most 1,000 names. Give a shorter list.");
  }

  const players = new Set<string>();
  for (const { text, line } of listed) {
    const name = parseName(text);
    if (!name.ok) return refuse(name.problem.code, name.problem.message, { line });

    let player = name.value;
    for (let nth = 2; players.has(player); nth++) player = `${name.value} (${nth})`;
    players.add(player);
  }
  return accept([...players]);
}

/** Names as they are pasted: a line each, perhaps numbered or from a spreadsheet, or all on one line. */
export function parsePastedNames(pasted: string): Checked<string[]> {
  const lines = pasted.trim().includes("\n") ? pasted.split("\n") : pasted.split(/[,;\t]/);
  const listed = lines
    .map((text, index) => ({
      text: text.replace(/^\s*\d+[.)\t]\s*(?=\S)/, "").trim(),
      line: index + 1,
    }))
    .filter(({ text }) => text !== "");
  return playersFrom(
    /^(names?|pupils?|students?)$/i.test(listed[0]?.text ?? "") ? listed.slice(1) : listed,
  );
}
