import fc from 'fast-check';
import { mulberry32 } from '../../../src/lib/random';
import { afterPush, cellsPushed, shuffledPosition, SIDES } from '../../../src/tiles/rules/position';

export const anyPosition = fc
  .tuple(fc.constantFrom(...SIDES), fc.integer())
  .map(([side, seed]) => shuffledPosition(side, mulberry32(seed)));

/** Plays a solver's route, and throws at any step that does not move exactly one tile. */
export function played(start, route) {
  return route.reduce((position, cell) => {
    if (cellsPushed(position, cell).length !== 1) throw new Error(`${cell} is not by the gap.`);
    return afterPush(position, cell);
  }, start);
}

/** The distance of every reachable 3×3 position, keyed as "123456780". It shares no code with src. */
export function searchAllOf3x3() {
  const distances = new Map([['123456780', 0]]);
  for (const [text, distance] of distances) {
    const gap = text.indexOf('0');
    const sideways = [gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1];
    for (const tile of [gap - 3, gap + 3, ...sideways].map((cell) => text[cell])) {
      if (!tile) continue;
      const next = text.replace('0', '_').replace(tile, '0').replace('_', tile);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
