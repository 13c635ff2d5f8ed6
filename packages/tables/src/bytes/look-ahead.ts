/** Takes items up to and including the one that is enough, and leaves the source open. */
export async function takeUntil<Item>(
  source: AsyncIterator<Item>,
  isEnough: (item: Item) => boolean,
): Promise<Item[]> {
  const taken: Item[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    taken.push(next.value);
    if (isEnough(next.value)) break;
  }
  return taken;
}

/** Unlike a generator, this closes the source even if it is closed before it was first read. */
export function prepend<Item>(
  taken: readonly Item[],
  rest: AsyncIterableIterator<Item>,
): AsyncIterableIterator<Item> {
  const waiting = taken.toReversed();
  return {
    [Symbol.asyncIterator](): AsyncIterableIterator<Item> {
      return this;
    },
    async next(): Promise<IteratorResult<Item>> {
      const value = waiting.pop();
      return value === undefined ? rest.next() : { value };
    },
    async return(): Promise<IteratorResult<Item>> {
      await rest.return?.();
      return { done: true, value: undefined };
    },
  };
}
