import { accept, formatCount, printable, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";

/** `easy` overlooks a clue, `good` needs the fewest guesses, and `perfect` plays for points. */
export type BotLevel = "easy" | "good" | "perfect";

export interface Player {
  readonly name: string;
  /** Left out for a person. */
  readonly bot?: BotLevel;
}

export const BOT_LEVELS: readonly BotLevel[] = ["easy", "good", "perfect"];
export const MOST_PLAYERS = 1000;
const LONGEST_NAME = 100;

/** Reads a name that none of the other players has, in any letter case. */
export function parseName(text: string, others: readonly Player[]): Checked<string> {
  const name = printable(text).replace(/\s+/g, " ").trim();
  if (comparable(name) === "") return refuse("empty", "Please enter a name.");
  if ([...name].length > LONGEST_NAME) {
    return refuse("too-long", `Please enter a name of at most ${LONGEST_NAME} characters.`);
  }
  const wanted = comparable(name);
  if (others.some((other) => comparable(other.name) === wanted)) {
    return refuse("name-taken", `${quote(name)} is already playing. Please enter another name.`);
  }
  return accept(name);
}

/** Reads `easy`, `good` or `perfect`, in any letter case. */
export function parseBotLevel(text: string): Checked<BotLevel> {
  const level = BOT_LEVELS.find((bot) => bot === text.trim().toLowerCase());
  return level === undefined ? refuse("not-bot", "A bot is easy, good or perfect.") : accept(level);
}

/** Seats the people, named one to a line, and then the bots. */
export function parsePlayers(names: string, levels: readonly BotLevel[] = []): Checked<Player[]> {
  const lines = names.split("\n").filter((line) => line.trim() !== "");
  const count = lines.length + levels.length;
  if (count === 0) return refuse("empty", "Please enter a name, or add a bot.");
  if (count > MOST_PLAYERS) {
    return refuse("too-many-players", `A game has at most ${formatCount(MOST_PLAYERS)} players.`);
  }

  const bots = nameBots(levels);
  const people: Player[] = [];
  for (const line of lines) {
    const name = parseName(line, [...people, ...bots]);
    if (!name.ok) return name;
    people.push({ name: name.value });
  }
  return accept([...people, ...bots]);
}

/** `Easy bot`, `Good bot`, `Easy bot 2`, and so on. */
export function nameBots(levels: readonly BotLevel[]): Player[] {
  return levels.map((bot, seat) => {
    const earlier = levels.slice(0, seat).filter((level) => level === bot).length;
    const name = `${bot.charAt(0).toUpperCase()}${bot.slice(1)} bot`;
    return { name: earlier === 0 ? name : `${name} ${earlier + 1}`, bot };
  });
}

/** A name without the differences that a reader would not notice. */
function comparable(name: string): string {
  return name
    .normalize()
    .replace(/[\u200b-\u200f]/g, "")
    .toLowerCase();
}
