/** Gives a number from 0 up to but not including 1, as `Math.random` does. */
export type Random = () => number;

/** Levels and Dailies are defined by this sequence, so it can never change. */
export function mulberry32(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from 0 to `count - 1`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** One of `items`, of which there must be some. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[randomBelow(random, items.length)];
}

/** A copy of `items` in a uniformly random order (Fisher-Yates). */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
