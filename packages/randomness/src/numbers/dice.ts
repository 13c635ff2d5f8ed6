import { accept, orThrow, plainTyping, quote, refuse } from "@reckoner/values";
import { generatorFrom, type RandomSource } from "../generator.ts";
import type { Checked } from "../problems.ts";
import type { Range } from "../range.ts";
import type { Outcomes } from "./outcomes.ts";

/** One die, or several whose faces are added up. The range is that of the total. */
export interface Dice extends Range {
  /** As players write it: `d20`, `2d6`. */
  readonly name: string;
  readonly count: number;
  readonly faces: number;
}

/** One throw. */
export interface Roll {
  /** What each die showed. */
  readonly faces: readonly number[];
  readonly total: number;
}

const MOST_DICE = 20;
const MOST_FACES = 1000;

/** Throws fair dice, such as `"2d6"`. Dice that `parseDice` refuses are a `RangeError`. */
export function rollDice(dice: Dice | string, random?: RandomSource): Roll {
  const { count, faces: highest } = diceFrom(dice);
  const generator = generatorFrom(random);
  const faces = Array.from({ length: count }, () => generator.integer(1, highest));
  return { faces, total: faces.reduce((sum, face) => sum + face, 0) };
}

export function diceFrom(dice: Dice | string): Dice {
  const name = typeof dice === "string" ? dice : dice?.name;
  if (name === undefined)
    throw new TypeError('Dice are text, such as "2d6", or the value from parseDice.');
  return orThrow(parseDice(name));
}

/** Reads `d20` or `2d6`: up to 20 dice, each with up to 1,000 faces. */
export function parseDice(text: string): Checked<Dice> {
  const [, before, after] = /^(\d*) ?d ?(\d+)$/i.exec(plainTyping(text)) ?? [];
  if (after === undefined) {
    return refuse("not-dice", `${quote(text)} does not name dice. Write it like d20 or 2d6.`);
  }
  const [count, faces] = [Number(before || 1), Number(after)];
  if (count < 1 || count > MOST_DICE || faces < 2 || faces > MOST_FACES) {
    return refuse("no-such-dice", `Use 1 to ${MOST_DICE} dice, each with 2 to 1,000 faces.`);
  }
  const name = `${count === 1 ? "" : count}d${faces}`;
  return accept({ name, count, faces, min: count, max: count * faces });
}

export function outcomesOfDice({ count, faces }: Dice): Outcomes {
  if (count === 1) return { size: faces };
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + faces - 1 }, (_, total) => {
      window += (before[total] ?? 0n) - (before[total - faces] ?? 0n);
      return window;
    });
  }
  return { size: ways.length, chances: ways.map((way) => Number(way) / faces ** count) };
}
