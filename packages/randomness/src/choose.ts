import { generatorFrom, type RandomSource } from "./generator.ts";

/** One of the items, each equally likely. */
export function pick<Item>(items: readonly Item[], random?: RandomSource): Item {
  if (items.length === 0) throw new RangeError("There must be at least one item to pick from.");
  return items[generatorFrom(random).integer(0, items.length - 1)] as Item;
}

/** A copy of the items in a random order, each order equally likely (Fisher and Yates). */
export function shuffle<Item>(items: readonly Item[], random?: RandomSource): Item[] {
  const generator = generatorFrom(random);
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const chosen = generator.integer(0, last);
    [shuffled[last], shuffled[chosen]] = [shuffled[chosen] as Item, shuffled[last] as Item];
  }
  return shuffled;
}
