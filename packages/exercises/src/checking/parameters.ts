import {
  accept,
  type Bounds,
  listOf,
  parseMoney,
  parseWholeNumber,
  type Result,
  refuse,
} from "@reckoner/values";
import type { Parameter } from "./exercise.ts";

const LONGEST_LIST = 100;

export function wholeNumber(name: string, example: string, bounds: Bounds): Parameter<number> {
  // A phone's number pad has no minus sign.
  const inputMode = (bounds.min ?? -1) < 0 ? undefined : "numeric";
  return { name, example, inputMode, parse: (text) => parseWholeNumber(text, bounds) };
}

/** In whole dollars, and high enough that the least duty of $1 never comes into it. */
export function wholePrice(example: string): Parameter<number> {
  const parse = (text: string): Result<number> => {
    const amount = parseMoney(text);
    if (!amount.ok || (Number.isInteger(amount.value) && amount.value >= 1000)) return amount;
    return refuse("out-of-range", "Please enter whole dollars, $1,000 or more.");
  };
  return { name: "price", example, inputMode: "numeric", parse };
}

export function oneOf<Choice extends string>(
  name: string,
  example: Choice,
  choices: readonly Choice[],
): Parameter<Choice> {
  const parse = (text: string): Result<Choice> => {
    const choice = choices.find((candidate) => candidate === text);
    return choice ? accept(choice) : refuse("no-choice", `Choose ${listOf(choices, "or")}.`);
  };
  return { name, example, choices, parse };
}

/** Reads items with spaces between them. A comma after one does no harm. */
export function parseList<Item>(
  text: string,
  parseItem: (text: string) => Result<Item>,
): Result<Item[]> {
  const words = text.split(/,?\s+|,$/).filter((word) => word !== "");
  if (words.length > LONGEST_LIST) {
    return refuse("too-many", `Please enter at most ${LONGEST_LIST} of them.`);
  }
  const items: Item[] = [];
  for (const item of words.map(parseItem)) {
    if (!item.ok) return item;
    items.push(item.value);
  }
  return accept(items);
}
